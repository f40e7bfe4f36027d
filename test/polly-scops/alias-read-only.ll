; Arrays that are only read are checked against the written one, not against each other.
; RUN: %polly %s -passes='print<polly-function-scops>' -disable-output 2>&1 | FileCheck %s

; void f(long n, float *a, float *b, float *c) {
;   for (long i = 0; i < n; i++)
;     a[i] = b[i + 1] + c[2 * i];
; }
define void @f(i64 %n, ptr %a, ptr %b, ptr %c) {
entry:
  br label %for.cond
for.cond:
  %i = phi i64 [ 0, %entry ], [ %i.next, %for.body ]
  %i.more = icmp slt i64 %i, %n
  br i1 %i.more, label %for.body, label %for.end
for.body:
  %b.i.base = getelementptr inbounds nuw float, ptr %b, i64 %i
  %b.i.ptr = getelementptr inbounds nuw i8, ptr %b.i.base, i64 4
  %b.i = load float, ptr %b.i.ptr
  %arrayidx.idx = shl nsw i64 %i, 3
  %c.ptr = getelementptr inbounds nuw i8, ptr %c, i64 %arrayidx.idx
  %c.val = load float, ptr %c.ptr
  %add = fadd float %b.i, %c.val
  %a.i.ptr = getelementptr inbounds nuw float, ptr %a, i64 %i
  store float %add, ptr %a.i.ptr
  %i.next = add nuw nsw i64 %i, 1
  br label %for.cond
for.end:
  ret void
}

; RECORDED: /Alias Groups|\[\[|n.a$/
; CHECK:          Alias Groups (2):
; CHECK-NEXT:         {{[[]}}[ <[n] -> { MemRef_c[(0)] : n > 0 }, [n] -> { MemRef_c[(-1 + 2n)] : n > 0 }> <[n] -> { MemRef_a[(0)] : n > 0 }, [n] -> { MemRef_a[(n)] : n > 0 }> ]]
; CHECK-NEXT:         {{[[]}}[ <[n] -> { MemRef_b[(1)] : n > 0 }, [n] -> { MemRef_b[(1 + n)] : n > 0 }> <[n] -> { MemRef_a[(0)] : n > 0 }, [n] -> { MemRef_a[(n)] : n > 0 }> ]]
