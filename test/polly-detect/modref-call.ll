; A call that only reads is allowed on request.
; RUN: %polly %s -polly-allow-error-blocks=false -polly-allow-modref-calls -passes='print<polly-detect>' \
; RUN:   -disable-output 2>&1 | FileCheck %s
; RUN: %polly %s -polly-allow-error-blocks=false -passes='print<polly-detect>' -disable-output 2>&1 \
; RUN:   | FileCheck %s --check-prefix=OFF
;
; CHECK: Valid Region for Scop: for.cond => for.end
; OFF: Detected Scops
; OFF-NOT: for.cond => for.end

; __attribute__((pure)) double weigh(const char *);
; void f(long n, double *a, const char *s) {
;   for (long i = 0; i < n; i++)
;     a[i] = weigh(s + i);
; }
define void @f(i64 %n, ptr %a, ptr %s) {
entry:
  br label %for.cond
for.cond:
  %i = phi i64 [ 0, %entry ], [ %i.next, %for.body ]
  %i.more = icmp slt i64 %i, %n
  br i1 %i.more, label %for.body, label %for.end
for.body:
  %s.i.ptr = getelementptr inbounds nuw i8, ptr %s, i64 %i
  %weigh = call double @weigh(ptr %s.i.ptr)
  %a.i.ptr = getelementptr inbounds nuw double, ptr %a, i64 %i
  store double %weigh, ptr %a.i.ptr
  %i.next = add nuw nsw i64 %i, 1
  br label %for.cond
for.end:
  ret void
}

declare double @weigh(ptr) nounwind willreturn memory(read)
