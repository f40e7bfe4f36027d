; A read depends on every earlier write of its element.
; RUN: %polly %s -polly-dependences-analysis-type=memory-based -passes='print<polly-dependences>' -disable-output 2>&1 \
; RUN:   | FileCheck %s

; void f(double *restrict a, double *restrict b) {
;   for (long i = 0; i < 8; i++)
;     a[i] = 1;
;   for (long i = 0; i < 4; i++)
;     a[i] = 2;
;   for (long i = 0; i < 8; i++)
;     b[i] = a[i];
; }
define void @f(ptr noalias %a, ptr noalias %b) {
entry:
  br label %for.i
for.i:
  %i = phi i64 [ 0, %entry ], [ %i.next, %i.body ]
  %i.more = icmp samesign ult i64 %i, 8
  br i1 %i.more, label %i.body, label %i2.preheader
i.body:
  %a.i.ptr = getelementptr inbounds nuw double, ptr %a, i64 %i
  store double 1.000000e+00, ptr %a.i.ptr
  %i.next = add nuw nsw i64 %i, 1
  br label %for.i
i2.preheader:
  br label %for.i2
for.i2:
  %i2 = phi i64 [ %i2.next, %i2.body ], [ 0, %i2.preheader ]
  %i2.more = icmp samesign ult i64 %i2, 4
  br i1 %i2.more, label %i2.body, label %i3.preheader
i2.body:
  %a.i2.ptr = getelementptr inbounds nuw double, ptr %a, i64 %i2
  store double 2.000000e+00, ptr %a.i2.ptr
  %i2.next = add nuw nsw i64 %i2, 1
  br label %for.i2
i3.preheader:
  br label %for.i3
for.i3:
  %i3 = phi i64 [ %i3.next, %i3.body ], [ 0, %i3.preheader ]
  %i3.more = icmp samesign ult i64 %i3, 8
  br i1 %i3.more, label %i3.body, label %i3.end
i3.body:
  %a.i3.ptr = getelementptr inbounds nuw double, ptr %a, i64 %i3
  %a.i3 = load double, ptr %a.i3.ptr
  %b.i3.ptr = getelementptr inbounds nuw double, ptr %b, i64 %i3
  store double %a.i3, ptr %b.i3.ptr
  %i3.next = add nuw nsw i64 %i3, 1
  br label %for.i3
i3.end:
  ret void
}

; RECORDED
; CHECK:          RAW dependences:
; CHECK-NEXT:         { Stmt_i_body[i0] -> Stmt_i3_body[i0] : 0 <= i0 <= 7; Stmt_i2_body[i0] -> Stmt_i3_body[i0] : 0 <= i0 <= 3 }
; CHECK-NEXT:     WAR dependences:
; CHECK-NEXT:         {  }
; CHECK-NEXT:     WAW dependences:
; CHECK-NEXT:         { Stmt_i_body[i0] -> Stmt_i2_body[i0] : 0 <= i0 <= 3 }
; CHECK-NEXT:     Reduction dependences:
; CHECK-NEXT:         {  }
; CHECK-NEXT:     Transitive closure of reduction dependences:
; CHECK-NEXT:         {  }
