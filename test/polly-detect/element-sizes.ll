; One array may be accessed in two sizes.
; RUN: %polly %s -passes='print<polly-detect>' -disable-output 2>&1 | FileCheck %s
; RUN: %polly %s -polly-allow-differing-element-types=false -passes='print<polly-detect>' -disable-output 2>&1 \
; RUN:   | FileCheck %s --check-prefix=OFF
;
; CHECK: Valid Region for Scop: for.cond => for.end
; OFF: Detected Scops
; OFF-NOT: for.cond => for.end

; void f(long n, char *a) {
;   for (long i = 0; i < n; i++)
;     a[i] = ((int *)a)[i];
; }
define void @f(i64 %n, ptr %a) {
entry:
  br label %for.cond
for.cond:
  %i = phi i64 [ 0, %entry ], [ %i.next, %for.body ]
  %i.more = icmp slt i64 %i, %n
  br i1 %i.more, label %for.body, label %for.end
for.body:
  %a.i.ptr = getelementptr inbounds nuw i32, ptr %a, i64 %i
  %a.i = load i32, ptr %a.i.ptr
  %a.i.narrow = trunc i32 %a.i to i8
  %a.i.ptr2 = getelementptr inbounds nuw i8, ptr %a, i64 %i
  store i8 %a.i.narrow, ptr %a.i.ptr2
  %i.next = add nuw nsw i64 %i, 1
  br label %for.cond
for.end:
  ret void
}
