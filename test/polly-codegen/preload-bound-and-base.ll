; A bound and a base pointer are loaded once, the second through the first's structure.
; RUN: %compare -passes=polly-codegen -polly-invariant-load-hoisting -- %S/Inputs/arrays.c
; RUN: FileCheck %s < %t.out.ll
; CHECK: polly.split_new_and_old:
; CHECK-DAG: .load{{[0-9]*}} = load i32
; CHECK-DAG: .load{{[0-9]*}} = load ptr
; CHECK: polly.start:

target datalayout = "e-i64:64-i128:128-n8:16:32:64"

%struct.vector = type { i32, ptr }
@A = global [30 x float] zeroinitializer

; struct vector {
;   int size;
;   float *data;
; };
; void kernel(struct vector *v) {
;   for (int i = 0; i < v->size; i++)
;     v->data[i] += i;
; }
define void @kernel(ptr %v) {
entry:
  br label %for.cond
for.cond:
  %i = phi i32 [ 0, %entry ], [ %i.next, %for.body ]
  %v.val = load i32, ptr %v, !tbaa !0
  %i.more = icmp slt i32 %i, %v.val
  br i1 %i.more, label %for.body, label %for.end
for.body:
  %i.fp = uitofp nneg i32 %i to float
  %data.ptr = getelementptr inbounds nuw i8, ptr %v, i64 8
  %data.val = load ptr, ptr %data.ptr, !tbaa !7
  %i.wide = zext nneg i32 %i to i64
  %data.i.ptr = getelementptr inbounds nuw float, ptr %data.val, i64 %i.wide
  %data.i = load float, ptr %data.i.ptr, !tbaa !8
  %add = fadd float %data.i, %i.fp
  store float %add, ptr %data.i.ptr, !tbaa !8
  %i.next = add nuw nsw i32 %i, 1
  br label %for.cond
for.end:
  ret void
}

define i32 @main() {
entry:
  %compoundliteral = alloca %struct.vector
  store i32 30, ptr %compoundliteral, !tbaa !0
  %compoundliteral.ptr = getelementptr inbounds nuw i8, ptr %compoundliteral, i64 4
  store i32 0, ptr %compoundliteral.ptr
  %data.ptr = getelementptr inbounds nuw i8, ptr %compoundliteral, i64 8
  store ptr @A, ptr %data.ptr, !tbaa !7
  call void @kernel(ptr %compoundliteral)
  call void @show(i64 120, ptr @A)
  ret i32 0
}

declare void @show(i64, ptr)

!0 = !{!1, !2, i64 0}
!1 = !{!"vector", !2, i64 0, !5, i64 8}
!2 = !{!"int", !3, i64 0}
!3 = !{!"omnipotent char", !4, i64 0}
!4 = !{!"Simple C/C++ TBAA"}
!5 = !{!"p1 float", !6, i64 0}
!6 = !{!"any pointer", !3, i64 0}
!7 = !{!1, !5, i64 8}
!8 = !{!9, !9, i64 0}
!9 = !{!"float", !3, i64 0}
