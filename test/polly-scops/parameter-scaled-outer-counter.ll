; An outer counter is not negative if a multiple of it cannot wrap.
; RUN: %polly %s -passes='print<polly-function-scops>' -disable-output 2>&1 | FileCheck %s
;
; CHECK:      Context:
; CHECK-NEXT: 0 <= p_0 <=
; CHECK:      p0: {0,+,1}
; CHECK:      0 <= i0 < 16p_0

; void f(float *a) {
;   for (long t = 0; more(t); t += 16)
;     for (long i = 0; i < t; i++) a[i] = 0;
; }
define void @f(ptr %a) {
entry:
  br label %for.t
for.t:
  %t = phi i64 [ 0, %entry ], [ %t.next, %t.latch ]
  %more = call i32 @more(i64 %t)
  %tobool.not = icmp eq i32 %more, 0
  br i1 %tobool.not, label %t.end, label %i.preheader
i.preheader:
  br label %for.i
for.i:
  %i = phi i64 [ %i.next, %i.body ], [ 0, %i.preheader ]
  %i.more = icmp samesign ult i64 %i, %t
  br i1 %i.more, label %i.body, label %t.latch
i.body:
  %a.i.ptr = getelementptr inbounds nuw float, ptr %a, i64 %i
  store float 0.000000e+00, ptr %a.i.ptr
  %i.next = add nuw nsw i64 %i, 1
  br label %for.i
t.latch:
  %t.next = add nuw nsw i64 %t, 16
  br label %for.t
t.end:
  ret void
}

declare i32 @more(i64)
