; A domain with too many pieces dismisses the SCoP.
; RUN: %polly %s -pass-remarks-analysis=polly-scops -passes='print<polly-function-scops>' -disable-output 2>&1 \
; RUN:   | FileCheck %s

; void f(long n, long p, long q, long r, long s, long t, float *a) {
;   for (long i = 0; i < n; i++)
;     if ((i != p) & (i != q) & (i != r) & (i != s) & (i != t)) a[i] = 0;
; }
define void @f(i64 %n, i64 %p, i64 %q, i64 %r, i64 %s, i64 %t, ptr %a) {
entry:
  br label %for.cond
for.cond:
  %i = phi i64 [ 0, %entry ], [ %i.next, %for.inc ]
  %i.more = icmp slt i64 %i, %n
  br i1 %i.more, label %for.body, label %for.end
for.body:
  %cmp = icmp ne i64 %i, %p
  %cmp2 = icmp ne i64 %i, %q
  %and = and i1 %cmp, %cmp2
  %cmp3 = icmp ne i64 %i, %r
  %and2 = and i1 %and, %cmp3
  %cmp4 = icmp ne i64 %i, %s
  %and3 = and i1 %and2, %cmp4
  %cmp5 = icmp ne i64 %i, %t
  %and4 = and i1 %and3, %cmp5
  br i1 %and4, label %if.then, label %for.inc
if.then:
  %a.i.ptr = getelementptr inbounds nuw float, ptr %a, i64 %i
  store float 0.000000e+00, ptr %a.i.ptr
  br label %for.inc
for.inc:
  %i.next = add nuw nsw i64 %i, 1
  br label %for.cond
for.end:
  ret void
}

; RECORDED: /remark|Invalid Scop/
; CHECK:      remark: <unknown>:0:0: SCoP begins here.
; CHECK-NEXT: remark: <unknown>:0:0: Low complexity assumption:   {  : false }
; CHECK-NEXT: remark: <unknown>:0:0: SCoP ends here but was dismissed. Reason: its conditions or subscripts have too many cases.
; CHECK-NEXT: Invalid Scop!
