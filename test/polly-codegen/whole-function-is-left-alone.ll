; A region without an exit has no place for the two versions to meet.
; RUN: %polly %s -passes=polly-codegen -polly-detect-full-functions -pass-remarks-missed=polly-codegen -S 2>&1 \
; RUN:   | FileCheck %s --implicit-check-not=polly.start
; CHECK: no code generated: the region starts or ends its function

; void kernel(int n, float *a) {
;   for (int i = 0; i < n; i++)
;     a[i] = 0;
; }
define void @kernel(i32 %n, ptr %a) {
entry:
  br label %for.cond
for.cond:
  %i = phi i32 [ 0, %entry ], [ %i.next, %for.body ]
  %i.more = icmp slt i32 %i, %n
  br i1 %i.more, label %for.body, label %for.end
for.body:
  %i.wide = zext nneg i32 %i to i64
  %a.i.ptr = getelementptr inbounds nuw float, ptr %a, i64 %i.wide
  store float 0.000000e+00, ptr %a.i.ptr
  %i.next = add nuw nsw i32 %i, 1
  br label %for.cond
for.end:
  ret void
}
