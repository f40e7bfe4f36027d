; The precise assumption also admits the sizes at which nothing runs.
; RUN: %polly %s -pass-remarks-analysis=polly-scops -polly-precise-inbounds -passes='print<polly-function-scops>' \
; RUN:   -disable-output 2>&1 | FileCheck %s

; void f(long n, long m, long width, float a[][width]) {
;   for (long i = 0; i < n; i++)
;     for (long j = 0; j < m; j++) a[i][j] = 0;
; }
define void @f(i64 %n, i64 %m, i64 %width, ptr %a) {
entry:
  br label %for.i
for.i:
  %i = phi i64 [ 0, %entry ], [ %i.next, %i.latch ]
  %i.more = icmp slt i64 %i, %n
  br i1 %i.more, label %j.preheader, label %i.end
j.preheader:
  br label %for.j
for.j:
  %j = phi i64 [ %j.next, %j.body ], [ 0, %j.preheader ]
  %j.more = icmp slt i64 %j, %m
  br i1 %j.more, label %j.body, label %i.latch
j.body:
  %i.times.width = mul nsw i64 %i, %width
  %a.i.row = getelementptr inbounds float, ptr %a, i64 %i.times.width
  %a.i.j.ptr = getelementptr inbounds nuw float, ptr %a.i.row, i64 %j
  store float 0.000000e+00, ptr %a.i.j.ptr
  %j.next = add nuw nsw i64 %j, 1
  br label %for.j
i.latch:
  %i.next = add nuw nsw i64 %i, 1
  br label %for.i
i.end:
  ret void
}

; RECORDED: /Inbounds/
; CHECK:      remark: <unknown>:0:0: Inbounds assumption: [n, m, width] -> {  : n <= 0 or (n > 0 and m <= 0) or (n > 0 and m > 0 and width >= m) }
