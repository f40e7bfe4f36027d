; Arrays that are never used in the same run are not compared.
; RUN: %polly %s -passes='print<polly-function-scops>' -disable-output 2>&1 | FileCheck %s

; void f(long n, long mode, float *a, float *b) {
;   for (long i = 0; i < n; i++)
;     if (mode > 0) a[i] = 1;
;     else b[i + 1] += 2;
; }
define void @f(i64 %n, i64 %mode, ptr %a, ptr %b) {
entry:
  br label %for.cond
for.cond:
  %i = phi i64 [ 0, %entry ], [ %i.next, %for.inc ]
  %i.more = icmp slt i64 %i, %n
  br i1 %i.more, label %for.body, label %for.end
for.body:
  %cmp = icmp sgt i64 %mode, 0
  br i1 %cmp, label %if.then, label %if.else
if.then:
  %a.i.ptr = getelementptr inbounds nuw float, ptr %a, i64 %i
  store float 1.000000e+00, ptr %a.i.ptr
  br label %for.inc
if.else:
  %b.i.base = getelementptr inbounds nuw float, ptr %b, i64 %i
  %b.i.ptr = getelementptr inbounds nuw i8, ptr %b.i.base, i64 4
  %b.i = load float, ptr %b.i.ptr
  %add = fadd float %b.i, 2.000000e+00
  store float %add, ptr %b.i.ptr
  br label %for.inc
for.inc:
  %i.next = add nuw nsw i64 %i, 1
  br label %for.cond
for.end:
  ret void
}

; RECORDED: /Alias Groups|\[\[|n.a$/
; CHECK:          Alias Groups (0):
; CHECK-NEXT:         n/a
