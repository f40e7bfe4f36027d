; The new code stands beside the original, between a split and a merge.
; RUN: %compare -passes=polly-codegen -- %S/Inputs/arrays.c
; RUN: FileCheck %s < %t.out.ll
; CHECK-LABEL: define {{.*}} @kernel(
; CHECK-DAG: polly.split_new_and_old:
; CHECK-DAG: polly.start:
; CHECK-DAG: polly.loop_header:
; CHECK-DAG: %polly.indvar_next = add nsw i64 %polly.indvar, 1
; CHECK-DAG: polly.stmt.for.body:
; CHECK-DAG: polly.exiting:
; CHECK-DAG: polly.fallback:
; CHECK-DAG: polly.merge_new_and_old:
; CHECK-DAG: {{^}}for.body:

@A = global [100 x float] zeroinitializer

; void kernel(int n) {
;   for (int i = 0; i < n; i++)
;     A[i] = i;
; }
define void @kernel(i32 %n) {
entry:
  br label %for.cond
for.cond:
  %i = phi i32 [ 0, %entry ], [ %i.next, %for.body ]
  %i.more = icmp slt i32 %i, %n
  br i1 %i.more, label %for.body, label %for.end
for.body:
  %i.fp = uitofp nneg i32 %i to float
  %i.wide = zext nneg i32 %i to i64
  %A.i.ptr = getelementptr inbounds nuw float, ptr @A, i64 %i.wide
  store float %i.fp, ptr %A.i.ptr
  %i.next = add nuw nsw i32 %i, 1
  br label %for.cond
for.end:
  ret void
}

define i32 @main() {
entry:
  call void @kernel(i32 90)
  call void @show(i64 400, ptr @A)
  ret i32 0
}

declare void @show(i64, ptr)
