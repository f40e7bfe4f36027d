; A context over other parameters is ignored, with a warning.
; RUN: %polly %s -polly-context='[size] -> { : size = 1 }' -passes='print<polly-function-scops>' -disable-output 2>&1 \
; RUN:   | FileCheck %s

; void f(int n, float *a) {
;   for (long i = 0; i < n; i++)
;     a[i] = 0;
; }
define void @f(i32 %n, ptr %a) {
entry:
  br label %for.cond
for.cond:
  %i = phi i64 [ 0, %entry ], [ %i.next, %for.body ]
  %n.wide = sext i32 %n to i64
  %i.more = icmp slt i64 %i, %n.wide
  br i1 %i.more, label %for.body, label %for.end
for.body:
  %a.i.ptr = getelementptr inbounds nuw float, ptr %a, i64 %i
  store float 0.000000e+00, ptr %a.i.ptr
  %i.next = add nuw nsw i64 %i, 1
  br label %for.cond
for.end:
  ret void
}

; RECORDED: /warning|<= n <=/
; CHECK:      warning: <unknown>:0:0: the context provided in -polly-context does not have the parameter names of the computed context. Due to this mismatch, the -polly-context option is ignored. Please provide the context in the parameter space: [n] -> {  :  }.
; CHECK:          [n] -> {  : -2147483648 <= n <= 2147483647 }
; CHECK:          [n] -> {  : -2147483648 <= n <= 2147483647 }
