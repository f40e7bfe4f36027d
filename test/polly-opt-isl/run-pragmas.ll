; An unrolled loop with a remainder, inside a distributed one.
; RUN: %compare -passes=polly-opt-isl,polly-codegen -- %inputs/two-squares.c

; void f(long n, double a[restrict n][n], double b[restrict n][n]) {
;   #pragma clang loop distribute(enable)
;   for (long i = 0; i < n; i++) {
;     a[i][0] = i;
;   #pragma clang loop unroll_count(4)
;     for (long j = 1; j < n; j++)
;       b[i][j] = b[i][j - 1] + a[i][0];
;   }
; }
define void @f(i64 %n, ptr noalias %a, ptr noalias %b) {
entry:
  br label %for.i
for.i:
  %i = phi i64 [ 0, %entry ], [ %i.next, %i.latch ]
  %i.more = icmp slt i64 %i, %n
  br i1 %i.more, label %i.body, label %i.end
i.body:
  %i.fp = uitofp nneg i64 %i to double
  %i.times.n = mul nsw i64 %i, %n
  %a.ptr = getelementptr inbounds double, ptr %a, i64 %i.times.n
  store double %i.fp, ptr %a.ptr
  br label %for.j
for.j:
  %j = phi i64 [ 1, %i.body ], [ %j.next, %j.body ]
  %j.more = icmp slt i64 %j, %n
  br i1 %j.more, label %j.body, label %i.latch
j.body:
  %i.times.n2 = mul nsw i64 %i, %n
  %b.i.row = getelementptr inbounds double, ptr %b, i64 %i.times.n2
  %b.i.j.base = getelementptr double, ptr %b.i.row, i64 %j
  %b.i.j.ptr = getelementptr i8, ptr %b.i.j.base, i64 -8
  %b.i.j = load double, ptr %b.i.j.ptr
  %i.times.n3 = mul nsw i64 %i, %n
  %a.ptr2 = getelementptr inbounds double, ptr %a, i64 %i.times.n3
  %a.val = load double, ptr %a.ptr2
  %add = fadd double %b.i.j, %a.val
  %i.times.n4 = mul nsw i64 %i, %n
  %b.i.row2 = getelementptr inbounds double, ptr %b, i64 %i.times.n4
  %b.i.j.ptr2 = getelementptr inbounds nuw double, ptr %b.i.row2, i64 %j
  store double %add, ptr %b.i.j.ptr2
  %j.next = add nuw nsw i64 %j, 1
  br label %for.j, !llvm.loop !0
i.latch:
  %i.next = add nuw nsw i64 %i, 1
  br label %for.i, !llvm.loop !2
i.end:
  ret void
}

!0 = distinct !{!0, !1}
!1 = !{!"llvm.loop.unroll.count", i32 4}
!2 = distinct !{!2, !3}
!3 = !{!"llvm.loop.distribute.enable", i1 true}
