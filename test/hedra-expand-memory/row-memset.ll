; Clearing a row is a loop over its elements, so the array keeps its type and its rows.
; RUN: hedra-opt %s -polly-use-llvm-names -verify-each -disable-output 2>&1 \
; RUN:   -passes='hedra(hedra-expand-memory,hedra-hoist-invariants,polly-prepare,print<hedra-model>)' | FileCheck %s

; void f(int m, int n, double c[m][n], double *x) {
;   for (int i = 0; i < m; i++) {
;     __builtin_memset(c[i], 0, n * sizeof(double));
;     for (int j = 0; j < n; j++) c[i][j] += x[j];
;   }
; }
define void @f(i32 %m, i32 %n, ptr %c, ptr %x) {
entry:
  %n.wide = zext i32 %n to i64
  br label %for.i
for.i:
  %i = phi i32 [ 0, %entry ], [ %i.next, %i.latch ]
  %i.more = icmp slt i32 %i, %m
  br i1 %i.more, label %i.body, label %i.end
i.body:
  %i.wide = zext nneg i32 %i to i64
  %i.times.n = mul nuw nsw i64 %i.wide, %n.wide
  %c.ptr = getelementptr inbounds nuw double, ptr %c, i64 %i.times.n
  %n.wide2 = sext i32 %n to i64
  %mul = shl nsw i64 %n.wide2, 3
  call void @llvm.memset.p0.i64(ptr align 8 %c.ptr, i8 0, i64 %mul, i1 false)
  br label %for.j
for.j:
  %j = phi i32 [ 0, %i.body ], [ %j.next, %j.body ]
  %j.more = icmp slt i32 %j, %n
  br i1 %j.more, label %j.body, label %i.latch
j.body:
  %j.wide = zext nneg i32 %j to i64
  %x.j.ptr = getelementptr inbounds nuw double, ptr %x, i64 %j.wide
  %x.j = load double, ptr %x.j.ptr
  %i.wide2 = zext nneg i32 %i to i64
  %i.times.n2 = mul nuw nsw i64 %i.wide2, %n.wide
  %c.i.row = getelementptr inbounds nuw double, ptr %c, i64 %i.times.n2
  %j.wide2 = zext nneg i32 %j to i64
  %c.i.j.ptr = getelementptr inbounds nuw double, ptr %c.i.row, i64 %j.wide2
  %c.i.j = load double, ptr %c.i.j.ptr
  %add = fadd double %c.i.j, %x.j
  store double %add, ptr %c.i.j.ptr
  %j.next = add nuw nsw i32 %j, 1
  br label %for.j
i.latch:
  %i.next = add nuw nsw i32 %i, 1
  br label %for.i
i.end:
  ret void
}

; RECORDED: /Max Loop|-> MemRef_c/
; CHECK:          Max Loop Depth:  2
; CHECK:                      [m, n] -> { Stmt_run_body[i0, i1] -> MemRef_c[i0, i1] };
; CHECK:                      [m, n] -> { Stmt_j_body[i0, i1] -> MemRef_c[i0, i1] };
; CHECK:                      [m, n] -> { Stmt_j_body[i0, i1] -> MemRef_c[i0, i1] };
