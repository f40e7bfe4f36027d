; A write that may not happen hides no earlier one.
; RUN: %polly %s -passes='print<polly-dependences>' -disable-output 2>&1 | FileCheck %s

; void f(long n, double *restrict a, double *restrict b) {
;   for (long i = 0; i < n; i++) {
;     a[i] = 0;
;     for (long j = 0; j < 2; j++)
;       if (b[j] > 0)
;         a[i] = 1;
;     b[i + 2] = a[i];
;   }
; }
define void @f(i64 %n, ptr noalias %a, ptr noalias %b) {
entry:
  br label %for.i
for.i:
  %i = phi i64 [ 0, %entry ], [ %i.next, %j.end ]
  %i.more = icmp slt i64 %i, %n
  br i1 %i.more, label %i.body, label %i.end
i.body:
  %a.i.ptr = getelementptr inbounds nuw double, ptr %a, i64 %i
  store double 0.000000e+00, ptr %a.i.ptr
  br label %for.j
for.j:
  %j = phi i64 [ 0, %i.body ], [ %j.next, %j.latch ]
  %j.more = icmp samesign ult i64 %j, 2
  br i1 %j.more, label %j.body, label %j.end
j.body:
  %b.j.ptr = getelementptr inbounds nuw double, ptr %b, i64 %j
  %b.j = load double, ptr %b.j.ptr
  %cmp = fcmp ogt double %b.j, 0.000000e+00
  br i1 %cmp, label %if.then, label %j.latch
if.then:
  %a.i.ptr2 = getelementptr inbounds nuw double, ptr %a, i64 %i
  store double 1.000000e+00, ptr %a.i.ptr2
  br label %j.latch
j.latch:
  %j.next = add nuw nsw i64 %j, 1
  br label %for.j
j.end:
  %a.i.ptr3 = getelementptr inbounds nuw double, ptr %a, i64 %i
  %a.i = load double, ptr %a.i.ptr3
  %b.i.base = getelementptr inbounds nuw double, ptr %b, i64 %i
  %b.i.ptr = getelementptr inbounds nuw i8, ptr %b.i.base, i64 16
  store double %a.i, ptr %b.i.ptr
  %i.next = add nuw nsw i64 %i, 1
  br label %for.i
i.end:
  ret void
}

; RECORDED
; CHECK:          RAW dependences:
; CHECK-NEXT:         [n] -> { Stmt_j_body__TO__j_latch[i0, i1] -> Stmt_j_end[i0] : 0 <= i0 < n and 0 <= i1 <= 1; Stmt_i_body[i0] -> Stmt_j_end[i0] : 0 <= i0 < n }
; CHECK-NEXT:     WAR dependences:
; CHECK-NEXT:         [n] -> {  }
; CHECK-NEXT:     WAW dependences:
; CHECK-NEXT:         [n] -> { Stmt_j_body__TO__j_latch[i0, 0] -> Stmt_j_body__TO__j_latch[i0, 1] : 0 <= i0 < n; Stmt_i_body[i0] -> Stmt_j_body__TO__j_latch[i0, o1] : 0 <= i0 < n and 0 <= o1 <= 1 }
; CHECK-NEXT:     Reduction dependences:
; CHECK-NEXT:         [n] -> {  }
; CHECK-NEXT:     Transitive closure of reduction dependences:
; CHECK-NEXT:         [n] -> {  }
