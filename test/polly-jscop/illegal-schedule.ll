; The message names the dependence that a reversal would break.
; RUN: %{export} %s
; RUN: sed -i -e 's/-> \[i0\]/-> [-i0]/' %t.d/*.jscop
; RUN: %{refuse} %s 2>&1 | FileCheck %s
; RUN: %polly %s -disable-polly-legality -polly-import-jscop-dir=%t.d -passes='polly-import-jscop,print<polly-ast>' \
; RUN:   -disable-output 2>&1 | FileCheck %s --check-prefix=UNCHECKED

; void f(long n, double *restrict a, double *restrict b) {
;   for (long i = 0; i < n; i++)
;     a[i + 1] = a[i];
; }
define void @f(i64 %n, ptr noalias %a, ptr noalias %b) {
entry:
  br label %for.cond
for.cond:
  %i = phi i64 [ 0, %entry ], [ %i.next, %for.body ]
  %i.more = icmp slt i64 %i, %n
  br i1 %i.more, label %for.body, label %for.end
for.body:
  %a.i.ptr = getelementptr inbounds nuw double, ptr %a, i64 %i
  %a.i = load double, ptr %a.i.ptr
  %a.i.base = getelementptr inbounds nuw double, ptr %a, i64 %i
  %a.i.ptr2 = getelementptr inbounds nuw i8, ptr %a.i.base, i64 8
  store double %a.i, ptr %a.i.ptr2
  %i.next = add nuw nsw i64 %i, 1
  br label %for.cond
for.end:
  ret void
}

; UNCHECKED: Stmt_for_body(-c0);
; RECORDED: /error/,/found/
; CHECK:      hedra-opt: error: JScop file contains a schedule that changes the dependences. Use -disable-polly-legality to continue anyways
; CHECK-NEXT:   {{.*}}/f___%for.cond---%for.end.jscop: $.statements
; CHECK-NEXT:   expected: a schedule that keeps all dependences
; CHECK-NEXT:   found: it breaks the RAW dependence [n] -> { Stmt_for_body[i0] -> Stmt_for_body[1 + i0] : 0 <= i0 <= -2 + n }
