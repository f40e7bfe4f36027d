; Unrolling all three loops would make 64 copies of the innermost.
; RUN: hedra-opt %s -passes=hedra-unroll-swaps -stats -disable-output 2>&1 | FileCheck %s
; CHECK: {{^ *}}1 hedra-unroll-swaps - Number of loops unrolled

; void kernel(long n, double **a) {
;   for (long i = 0; i < n; i++)
;     for (long j = 0; j < n; j++)
;       for (long k = 0; k < n; k++)
;         for (long l = 0; l < n; l++)
;           a[i % 3][l] = a[j % 3][l] + a[k % 3][l];
; }
define void @kernel(i64 %n, ptr %a) {
entry:
  br label %for.i
for.i:
  %i = phi i64 [ 0, %entry ], [ %i.next, %i.latch ]
  %i.more = icmp slt i64 %i, %n
  br i1 %i.more, label %j.preheader, label %i.end
j.preheader:
  br label %for.j
for.j:
  %j = phi i64 [ %j.next, %j.latch ], [ 0, %j.preheader ]
  %j.more = icmp slt i64 %j, %n
  br i1 %j.more, label %k.preheader, label %i.latch
k.preheader:
  br label %for.k
for.k:
  %k = phi i64 [ %k.next, %k.latch ], [ 0, %k.preheader ]
  %k.more = icmp slt i64 %k, %n
  br i1 %k.more, label %l.preheader, label %j.latch
l.preheader:
  br label %for.l
for.l:
  %l = phi i64 [ %l.next, %l.body ], [ 0, %l.preheader ]
  %l.more = icmp slt i64 %l, %n
  br i1 %l.more, label %l.body, label %k.latch
l.body:
  %rem = urem i64 %j, 3
  %a.ptr = getelementptr inbounds nuw ptr, ptr %a, i64 %rem
  %a.val = load ptr, ptr %a.ptr, !tbaa !0
  %a.l.ptr = getelementptr inbounds nuw double, ptr %a.val, i64 %l
  %a.l = load double, ptr %a.l.ptr, !tbaa !5
  %rem2 = urem i64 %k, 3
  %a.ptr2 = getelementptr inbounds nuw ptr, ptr %a, i64 %rem2
  %a.val2 = load ptr, ptr %a.ptr2, !tbaa !0
  %a.l.ptr2 = getelementptr inbounds nuw double, ptr %a.val2, i64 %l
  %a.l2 = load double, ptr %a.l.ptr2, !tbaa !5
  %add = fadd double %a.l, %a.l2
  %rem3 = urem i64 %i, 3
  %a.ptr3 = getelementptr inbounds nuw ptr, ptr %a, i64 %rem3
  %a.val3 = load ptr, ptr %a.ptr3, !tbaa !0
  %a.l.ptr3 = getelementptr inbounds nuw double, ptr %a.val3, i64 %l
  store double %add, ptr %a.l.ptr3, !tbaa !5
  %l.next = add nuw nsw i64 %l, 1
  br label %for.l
k.latch:
  %k.next = add nuw nsw i64 %k, 1
  br label %for.k
j.latch:
  %j.next = add nuw nsw i64 %j, 1
  br label %for.j
i.latch:
  %i.next = add nuw nsw i64 %i, 1
  br label %for.i
i.end:
  ret void
}

!0 = !{!1, !1, i64 0}
!1 = !{!"p1 double", !2, i64 0}
!2 = !{!"any pointer", !3, i64 0}
!3 = !{!"omnipotent char", !4, i64 0}
!4 = !{!"Simple C/C++ TBAA"}
!5 = !{!6, !6, i64 0}
!6 = !{!"double", !3, i64 0}
