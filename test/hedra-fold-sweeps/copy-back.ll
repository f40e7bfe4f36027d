; One loop over a whole matrix gets the matrix's rows, and joins the sweep in one SCoP.
; RUN: hedra-opt %s -polly-use-llvm-names -verify-each -disable-output 2>&1 \
; RUN:   -passes='hedra(hedra-hoist-invariants,hedra-fold-sweeps,simplifycfg,adce,polly-prepare,print<hedra-model>)' \
; RUN:   | FileCheck %s

; void f(int steps, int n, int m, double *a, double *b) {
;   for (int t = 0; t < steps; t++) {
;     for (int i = 1; i < n; i++)
;       for (int j = 0; j < m; j++) b[i * m + j] = a[(i - 1) * m + j];
;     for (int k = 0; k < n * m; k++) a[k] = b[k];
;   }
; }
define void @f(i32 %steps, i32 %n, i32 %m, ptr %a, ptr %b) {
entry:
  br label %for.t
for.t:
  %t = phi i32 [ 0, %entry ], [ %t.next, %t.latch ]
  %t.more = icmp slt i32 %t, %steps
  br i1 %t.more, label %i.preheader, label %t.end
i.preheader:
  br label %for.i
for.i:
  %i = phi i32 [ %i.next, %i.latch ], [ 1, %i.preheader ]
  %i.more = icmp slt i32 %i, %n
  br i1 %i.more, label %j.preheader, label %k.preheader
j.preheader:
  br label %for.j
for.j:
  %j = phi i32 [ %j.next, %j.body ], [ 0, %j.preheader ]
  %j.more = icmp slt i32 %j, %m
  br i1 %j.more, label %j.body, label %i.latch
j.body:
  %i.minus.1 = add nsw i32 %i, -1
  %mul = mul nsw i32 %i.minus.1, %m
  %add = add nsw i32 %mul, %j
  %add.wide = sext i32 %add to i64
  %a.ptr = getelementptr inbounds double, ptr %a, i64 %add.wide
  %a.val = load double, ptr %a.ptr
  %i.times.m = mul nsw i32 %i, %m
  %add2 = add nsw i32 %i.times.m, %j
  %add2.wide = sext i32 %add2 to i64
  %b.ptr = getelementptr inbounds double, ptr %b, i64 %add2.wide
  store double %a.val, ptr %b.ptr
  %j.next = add nuw nsw i32 %j, 1
  br label %for.j
i.latch:
  %i.next = add nuw nsw i32 %i, 1
  br label %for.i
k.preheader:
  br label %for.k
for.k:
  %k = phi i32 [ %k.next, %k.body ], [ 0, %k.preheader ]
  %n.times.m = mul nsw i32 %n, %m
  %k.more = icmp slt i32 %k, %n.times.m
  br i1 %k.more, label %k.body, label %t.latch
k.body:
  %k.wide = zext nneg i32 %k to i64
  %b.k.ptr = getelementptr inbounds nuw double, ptr %b, i64 %k.wide
  %b.k = load double, ptr %b.k.ptr
  %k.wide2 = zext nneg i32 %k to i64
  %a.k.ptr = getelementptr inbounds nuw double, ptr %a, i64 %k.wide2
  store double %b.k, ptr %a.k.ptr
  %k.next = add nuw nsw i32 %k, 1
  br label %for.k
t.latch:
  %t.next = add nuw nsw i32 %t, 1
  br label %for.t
t.end:
  ret void
}

; RECORDED: /Max Loop|-> MemRef/
; CHECK:          Max Loop Depth:  3
; CHECK:                      [steps, n, m, run_trips, run_trips8] -> { Stmt_j_body[i0, i1, i2] -> MemRef_a[i1, i2] };
; CHECK:                      [steps, n, m, run_trips, run_trips8] -> { Stmt_j_body[i0, i1, i2] -> MemRef_b[1 + i1, i2] };
; CHECK:                      [steps, n, m, run_trips, run_trips8] -> { Stmt_run_body10[i0, i1, i2] -> MemRef_b[i1, i2] };
; CHECK:                      [steps, n, m, run_trips, run_trips8] -> { Stmt_run_body10[i0, i1, i2] -> MemRef_a[i1, i2] };
