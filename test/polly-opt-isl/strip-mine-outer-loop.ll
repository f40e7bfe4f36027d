; The strip of the last parallel loop moves inside the loop that carries the sum.
; RUN: %polly %s -polly-tiling=false -polly-vectorizer=stripmine -passes='polly-opt-isl,print<polly-ast>' \
; RUN:   -disable-output 2>&1 | FileCheck %s

; void f(double *restrict a, double *restrict b) {
;   for (long i = 0; i < 64; i++)
;     for (long j = 0; j < 64; j++)
;       a[i] += b[j];
; }
define void @f(ptr noalias %a, ptr noalias %b) {
entry:
  br label %for.i
for.i:
  %i = phi i64 [ 0, %entry ], [ %i.next, %i.latch ]
  %i.more = icmp samesign ult i64 %i, 64
  br i1 %i.more, label %j.preheader, label %i.end
j.preheader:
  br label %for.j
for.j:
  %j = phi i64 [ %j.next, %j.body ], [ 0, %j.preheader ]
  %j.more = icmp samesign ult i64 %j, 64
  br i1 %j.more, label %j.body, label %i.latch
j.body:
  %b.j.ptr = getelementptr inbounds nuw double, ptr %b, i64 %j
  %b.j = load double, ptr %b.j.ptr
  %a.i.ptr = getelementptr inbounds nuw double, ptr %a, i64 %i
  %a.i = load double, ptr %a.i.ptr
  %add = fadd double %a.i, %b.j
  store double %add, ptr %a.i.ptr
  %j.next = add nuw nsw i64 %j, 1
  br label %for.j
i.latch:
  %i.next = add nuw nsw i64 %i, 1
  br label %for.i
i.end:
  ret void
}

; RECORDED: /^if/,/^else/
; CHECK:      if (1)
; CHECK:          #pragma known-parallel
; CHECK-NEXT:     for (int c0 = 0; c0 <= 15; c0 += 1)
; CHECK-NEXT:       #pragma minimal dependence distance: 1
; CHECK-NEXT:       for (int c1 = 0; c1 <= 63; c1 += 1) {
; CHECK-NEXT:         // SIMD
; CHECK-NEXT:         #pragma simd
; CHECK-NEXT:         for (int c2 = 0; c2 <= 3; c2 += 1)
; CHECK-NEXT:           Stmt_j_body(4 * c0 + c2, c1);
; CHECK-NEXT:       }
; CHECK:      else
