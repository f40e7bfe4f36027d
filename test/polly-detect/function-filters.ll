; Functions are chosen by regular expressions, and ignoring wins.
; RUN: %polly %s '-polly-only-func=^blur,^none' '-polly-ignore-func=_y$' -passes='print<polly-detect>' -disable-output \
; RUN:   2>&1 | FileCheck %s
;
; CHECK: Function blur_x
; CHECK-NEXT: Valid
; CHECK-NOT: Valid

; void blur_x(double *a) {
;   for (long i = 0; i < 100; i++)
;     a[i] = 0;
; }
define void @blur_x(ptr %a) {
entry:
  br label %for.cond
for.cond:
  %i = phi i64 [ 0, %entry ], [ %i.next, %for.body ]
  %i.more = icmp samesign ult i64 %i, 100
  br i1 %i.more, label %for.body, label %for.end
for.body:
  %a.i.ptr = getelementptr inbounds nuw double, ptr %a, i64 %i
  store double 0.000000e+00, ptr %a.i.ptr
  %i.next = add nuw nsw i64 %i, 1
  br label %for.cond
for.end:
  ret void
}

; void blur_y(double *a) {
;   for (long i = 0; i < 100; i++)
;     a[i] = 0;
; }
define void @blur_y(ptr %a) {
entry:
  br label %for.cond
for.cond:
  %i = phi i64 [ 0, %entry ], [ %i.next, %for.body ]
  %i.more = icmp samesign ult i64 %i, 100
  br i1 %i.more, label %for.body, label %for.end
for.body:
  %a.i.ptr = getelementptr inbounds nuw double, ptr %a, i64 %i
  store double 0.000000e+00, ptr %a.i.ptr
  %i.next = add nuw nsw i64 %i, 1
  br label %for.cond
for.end:
  ret void
}

; void sharpen(double *a) {
;   for (long i = 0; i < 100; i++)
;     a[i] = 0;
; }
define void @sharpen(ptr %a) {
entry:
  br label %for.cond
for.cond:
  %i = phi i64 [ 0, %entry ], [ %i.next, %for.body ]
  %i.more = icmp samesign ult i64 %i, 100
  br i1 %i.more, label %for.body, label %for.end
for.body:
  %a.i.ptr = getelementptr inbounds nuw double, ptr %a, i64 %i
  store double 0.000000e+00, ptr %a.i.ptr
  %i.next = add nuw nsw i64 %i, 1
  br label %for.cond
for.end:
  ret void
}
