; An assumption that has run before the SCoP is a fact.
; RUN: %polly %s -pass-remarks-analysis=polly-scops -passes='print<polly-function-scops>' -disable-output 2>&1 \
; RUN:   | FileCheck %s

; void f(int n, float *a) {
;   __builtin_assume(n >= 16);
;   for (int i = 0; i < n; i++) a[i] = 0;
; }
define void @f(i32 %n, ptr %a) {
entry:
  %cmp = icmp sgt i32 %n, 15
  call void @llvm.assume(i1 %cmp)
  br label %for.cond
for.cond:
  %i = phi i32 [ 0, %entry ], [ %i.next, %for.body ]
  %i.more = icmp samesign ult i32 %i, %n
  br i1 %i.more, label %for.body, label %for.end
for.body:
  %i.wide = zext nneg i32 %i to i64
  %a.i.ptr = getelementptr inbounds nuw float, ptr %a, i64 %i.wide
  store float 0.000000e+00, ptr %a.i.ptr
  %i.next = add nuw nsw i32 %i, 1
  br label %for.cond
for.end:
  ret void
}

; RECORDED: /user assumption|<= n <=/
; CHECK:      remark: <unknown>:0:0: Use user assumption: [n] -> {  : n >= 16 }
; CHECK:          [n] -> {  : 16 <= n <= 2147483647 }
; CHECK:          [n] -> {  : 16 <= n <= 2147483647 }
