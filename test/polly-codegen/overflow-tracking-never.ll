; The option drops the range check of wide parameters.
; RUN: %compare -passes=polly-codegen -- %S/Inputs/arrays.c
; RUN: FileCheck %s --check-prefix=TRACKED < %t.out.ll
; TRACKED: polly.fits
; RUN: %compare -passes=polly-codegen -polly-overflow-tracking=never -- %S/Inputs/arrays.c
; RUN: FileCheck %s --implicit-check-not=polly.fits < %t.out.ll
; CHECK: polly.start:

@A = global [40 x i32] zeroinitializer

; void kernel(long n) {
;   for (long i = 0; i < n; i++)
;     A[i] = i;
; }
define void @kernel(i64 %n) {
entry:
  br label %for.cond
for.cond:
  %i = phi i64 [ 0, %entry ], [ %i.next, %for.body ]
  %i.more = icmp slt i64 %i, %n
  br i1 %i.more, label %for.body, label %for.end
for.body:
  %i.narrow = trunc i64 %i to i32
  %A.i.ptr = getelementptr inbounds nuw i32, ptr @A, i64 %i
  store i32 %i.narrow, ptr %A.i.ptr
  %i.next = add nuw nsw i64 %i, 1
  br label %for.cond
for.end:
  ret void
}

define i32 @main() {
entry:
  call void @kernel(i64 40)
  call void @show(i64 160, ptr @A)
  ret i32 0
}

declare void @show(i64, ptr)
