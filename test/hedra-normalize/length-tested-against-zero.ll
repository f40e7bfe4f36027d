; Negative values of what is only tested against 0 are left to the original, so the domain is convex.
; RUN: %polly %s -passes='hedra(scop(hedra-normalize,print<hedra-model>))' -disable-output 2>&1 | FileCheck %s

; void f(long n, long length, double *a) {
;   for (long i = 0; i < n; i++)
;     if (length != 0) a[i] = 1;
; }
define void @f(i64 %n, i64 %length, ptr %a) {
entry:
  br label %for.cond
for.cond:
  %i = phi i64 [ 0, %entry ], [ %i.next, %for.inc ]
  %i.more = icmp slt i64 %i, %n
  br i1 %i.more, label %for.body, label %for.end
for.body:
  %cmp.not = icmp eq i64 %length, 0
  br i1 %cmp.not, label %for.inc, label %if.then
if.then:
  %a.i.ptr = getelementptr inbounds nuw double, ptr %a, i64 %i
  store double 1.000000e+00, ptr %a.i.ptr
  br label %for.inc
for.inc:
  %i.next = add nuw nsw i64 %i, 1
  br label %for.cond
for.end:
  ret void
}

; RECORDED: /-> \{ Stmt.* : /
; CHECK:                      [n, length] -> { Stmt_if_then[i0] : length > 0 and 0 <= i0 < n };
