; An array may start at a pointer that is itself hoisted.
; RUN: %polly %s -polly-invariant-load-hoisting -passes='print<polly-function-scops>' -disable-output 2>&1 \
; RUN:   | FileCheck %s

; struct vector { long size; float *data; };
; void f(struct vector *v) {
;   for (long i = 0; i < v->size; i++)
;     v->data[i] = 0;
; }
define void @f(ptr %v) {
entry:
  br label %for.cond
for.cond:
  %i = phi i64 [ 0, %entry ], [ %i.next, %for.body ]
  %v.val = load i64, ptr %v, !tbaa !0
  %i.more = icmp slt i64 %i, %v.val
  br i1 %i.more, label %for.body, label %for.end
for.body:
  %data.ptr = getelementptr inbounds nuw i8, ptr %v, i64 8
  %data.val = load ptr, ptr %data.ptr, !tbaa !7
  %data.i.ptr = getelementptr inbounds nuw float, ptr %data.val, i64 %i
  store float 0.000000e+00, ptr %data.i.ptr, !tbaa !8
  %i.next = add nuw nsw i64 %i, 1
  br label %for.cond
for.end:
  ret void
}

!0 = !{!1, !2, i64 0}
!1 = !{!"vector", !2, i64 0, !5, i64 8}
!2 = !{!"long", !3, i64 0}
!3 = !{!"omnipotent char", !4, i64 0}
!4 = !{!"Simple C/C++ TBAA"}
!5 = !{!"p1 float", !6, i64 0}
!6 = !{!"any pointer", !3, i64 0}
!7 = !{!1, !5, i64 8}
!8 = !{!9, !9, i64 0}
!9 = !{!"float", !3, i64 0}

; RECORDED: /Arrays \{/,/\}/
; CHECK:          Arrays {
; CHECK-NEXT:         i64 MemRef_v[*]; // Element size 8
; CHECK-NEXT:         float MemRef_data_val[*]; [BasePtrOrigin: MemRef_v] // Element size 4
; CHECK-NEXT:     }
