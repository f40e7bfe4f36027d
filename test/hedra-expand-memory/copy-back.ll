; A copy of a whole matrix is a nest with the matrix's rows, in one SCoP with the sweep.
; RUN: hedra-opt %s -polly-use-llvm-names -verify-each -disable-output 2>&1 \
; RUN:   -passes='hedra(hedra-expand-memory,hedra-hoist-invariants,polly-prepare,print<hedra-model>)' | FileCheck %s

; void f(int steps, int n, int m, double a[n][m], double b[n][m]) {
;   for (int t = 0; t < steps; t++) {
;     for (int i = 1; i < n; i++)
;       for (int j = 0; j < m; j++) b[i][j] = a[i - 1][j];
;     __builtin_memcpy(a, b, sizeof(double) * n * m);
;   }
; }
define void @f(i32 %steps, i32 %n, i32 %m, ptr %a, ptr %b) {
entry:
  %m.wide = zext i32 %m to i64
  %m.wide2 = zext i32 %m to i64
  br label %for.t
for.t:
  %t = phi i32 [ 0, %entry ], [ %t.next, %i.end ]
  %t.more = icmp slt i32 %t, %steps
  br i1 %t.more, label %i.preheader, label %t.end
i.preheader:
  br label %for.i
for.i:
  %i = phi i32 [ %i.next, %i.latch ], [ 1, %i.preheader ]
  %i.more = icmp slt i32 %i, %n
  br i1 %i.more, label %j.preheader, label %i.end
j.preheader:
  br label %for.j
for.j:
  %j = phi i32 [ %j.next, %j.body ], [ 0, %j.preheader ]
  %j.more = icmp slt i32 %j, %m
  br i1 %j.more, label %j.body, label %i.latch
j.body:
  %i.minus.1 = add nsw i32 %i, -1
  %i.minus.1.wide = sext i32 %i.minus.1 to i64
  %mul = mul nsw i64 %i.minus.1.wide, %m.wide
  %a.row = getelementptr inbounds double, ptr %a, i64 %mul
  %j.wide = zext nneg i32 %j to i64
  %a.j.ptr = getelementptr inbounds nuw double, ptr %a.row, i64 %j.wide
  %a.j = load double, ptr %a.j.ptr
  %i.wide = zext nneg i32 %i to i64
  %i.times.m = mul nuw nsw i64 %i.wide, %m.wide2
  %b.i.row = getelementptr inbounds nuw double, ptr %b, i64 %i.times.m
  %j.wide2 = zext nneg i32 %j to i64
  %b.i.j.ptr = getelementptr inbounds nuw double, ptr %b.i.row, i64 %j.wide2
  store double %a.j, ptr %b.i.j.ptr
  %j.next = add nuw nsw i32 %j, 1
  br label %for.j
i.latch:
  %i.next = add nuw nsw i32 %i, 1
  br label %for.i
i.end:
  %n.wide = sext i32 %n to i64
  %mul2 = shl nsw i64 %n.wide, 3
  %m.wide3 = sext i32 %m to i64
  %mul3 = mul i64 %mul2, %m.wide3
  call void @llvm.memcpy.p0.p0.i64(ptr align 8 %a, ptr align 8 %b, i64 %mul3, i1 false)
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
