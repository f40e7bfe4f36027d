; A copy keeps its fast-math flags, and an unaligned access stays one.
; RUN: %polly %s -passes=polly-codegen -S | FileCheck %s
; CHECK: polly.stmt.for.body:
; CHECK: load double, ptr {{.*}}, align 1
; CHECK: fmul contract double
; CHECK: store double {{.*}}, align 1

; typedef double unaligned __attribute__((aligned(1)));
; void kernel(int n, unaligned *a) {
;   for (int i = 0; i < n; i++)
;     a[i] *= 3;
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
  %a.i.ptr = getelementptr inbounds nuw double, ptr %a, i64 %i.wide
  %a.i = load double, ptr %a.i.ptr, align 1
  %mul = fmul contract double %a.i, 3.000000e+00
  store double %mul, ptr %a.i.ptr, align 1
  %i.next = add nuw nsw i32 %i, 1
  br label %for.cond
for.end:
  ret void
}
