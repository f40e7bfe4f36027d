; An assumption says nothing of the parameter values at which it does not run.
; RUN: %polly %s -passes='print<polly-function-scops>' -disable-output 2>&1 | FileCheck %s

; void f(int n, int m, float *a) {
;   for (int i = 0; i < n; i++) {
;     if (i >= 50) {
;       __builtin_assume(m > 0);
;       a[m] = 1;
;     }
;   }
; }
define void @f(i32 %n, i32 %m, ptr %a) {
entry:
  br label %for.cond
for.cond:
  %i = phi i32 [ 0, %entry ], [ %i.next, %for.inc ]
  %i.more = icmp slt i32 %i, %n
  br i1 %i.more, label %for.body, label %for.end
for.body:
  %cmp = icmp samesign ugt i32 %i, 49
  br i1 %cmp, label %if.then, label %for.inc
if.then:
  %cmp2 = icmp sgt i32 %m, 0
  call void @llvm.assume(i1 %cmp2)
  %m.wide = zext nneg i32 %m to i64
  %a.m.ptr = getelementptr inbounds nuw float, ptr %a, i64 %m.wide
  store float 1.000000e+00, ptr %a.m.ptr
  br label %for.inc
for.inc:
  %i.next = add nuw nsw i32 %i, 1
  br label %for.cond
for.end:
  ret void
}

; RECORDED: /^    Context:/,/Assumed/
; CHECK:          Context:
; CHECK-NEXT:     [n, m] -> {  : -2147483648 <= n <= 2147483647 and -2147483648 <= m <= 2147483647 and ((n >= 51 and m > 0) or n <= 50) }
; CHECK-NEXT:     Assumed Context:
