; A nest with constant bounds needs one dimension.
; RUN: %polly %s -passes='print<polly-flatten-schedule>' -disable-output 2>&1 | FileCheck %s

; void f(double *restrict a, double *restrict b) {
;   for (long i = 0; i < 5; i++) {
;     a[i] = 0;
;     for (long j = 0; j < 3; j++)
;       a[i] += b[j];
;   }
; }
define void @f(ptr noalias %a, ptr noalias %b) {
entry:
  br label %for.i
for.i:
  %i = phi i64 [ 0, %entry ], [ %i.next, %i.latch ]
  %i.more = icmp samesign ult i64 %i, 5
  br i1 %i.more, label %i.body, label %i.end
i.body:
  %a.i.ptr = getelementptr inbounds nuw double, ptr %a, i64 %i
  store double 0.000000e+00, ptr %a.i.ptr
  br label %for.j
for.j:
  %j = phi i64 [ 0, %i.body ], [ %j.next, %j.body ]
  %j.more = icmp samesign ult i64 %j, 3
  br i1 %j.more, label %j.body, label %i.latch
j.body:
  %b.j.ptr = getelementptr inbounds nuw double, ptr %b, i64 %j
  %b.j = load double, ptr %b.j.ptr
  %a.i.ptr2 = getelementptr inbounds nuw double, ptr %a, i64 %i
  %a.i = load double, ptr %a.i.ptr2
  %add = fadd double %a.i, %b.j
  store double %add, ptr %a.i.ptr2
  %j.next = add nuw nsw i64 %j, 1
  br label %for.j
i.latch:
  %i.next = add nuw nsw i64 %i, 1
  br label %for.i
i.end:
  ret void
}

; RECORDED
; CHECK:      Printing analysis 'Polly - Print flattened schedule' for region: 'for.i => i.end' in function 'f':
; CHECK-NEXT: Schedule before flattening {
; CHECK-NEXT:     { Stmt_j_body[i0, i1] -> [i0, 1, i1] }
; CHECK-NEXT:     { Stmt_i_body[i0] -> [i0, 0, 0] }
; CHECK-NEXT: }
; CHECK:      Schedule after flattening {
; CHECK-NEXT:     { Stmt_i_body[i0] -> [4i0] }
; CHECK-NEXT:     { Stmt_j_body[i0, i1] -> [1 + 4i0 + i1] }
; CHECK-NEXT: }
