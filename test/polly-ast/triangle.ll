; The whole printout, for a nest whose inner bound is the outer counter.
; RUN: %polly %s -passes='print<polly-ast>' -disable-output 2>&1 | FileCheck %s

; void f(long n, double *restrict a, double *restrict b) {
;   for (long i = 0; i < n; i++)
;     for (long j = 0; j <= i; j++)
;       a[j] += b[i];
; }
define void @f(i64 %n, ptr noalias %a, ptr noalias %b) {
entry:
  br label %for.i
for.i:
  %i = phi i64 [ 0, %entry ], [ %i.next, %i.latch ]
  %i.more = icmp slt i64 %i, %n
  br i1 %i.more, label %j.preheader, label %i.end
j.preheader:
  br label %for.j
for.j:
  %j = phi i64 [ %j.next, %j.body ], [ 0, %j.preheader ]
  %j.done = icmp samesign ugt i64 %j, %i
  br i1 %j.done, label %i.latch, label %j.body
j.body:
  %b.i.ptr = getelementptr inbounds nuw double, ptr %b, i64 %i
  %b.i = load double, ptr %b.i.ptr
  %a.j.ptr = getelementptr inbounds nuw double, ptr %a, i64 %j
  %a.j = load double, ptr %a.j.ptr
  %add = fadd double %a.j, %b.i
  store double %add, ptr %a.j.ptr
  %j.next = add nuw nsw i64 %j, 1
  br label %for.j
i.latch:
  %i.next = add nuw nsw i64 %i, 1
  br label %for.i
i.end:
  ret void
}

; RECORDED
; CHECK:      Printing analysis 'Polly - Generate an AST of the SCoP (isl)'for.i => i.end' in function 'f':
; CHECK-NEXT: :: isl ast :: f :: %for.i---%i.end
; CHECK:      if (1 && 0 == n >= 1152921504606846977)
; CHECK:          for (int c0 = 0; c0 < n; c0 += 1)
; CHECK-NEXT:       for (int c1 = 0; c1 <= c0; c1 += 1)
; CHECK-NEXT:         Stmt_j_body(c0, c1);
; CHECK:      else
; CHECK-NEXT:     {  /* original code */ }
