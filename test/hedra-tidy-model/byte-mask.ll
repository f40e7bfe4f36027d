; So does a mask of a byte.
; RUN: %polly %s -hedra-tidy-model -passes='print<polly-function-scops>' -disable-output 2>&1 | FileCheck %s

; void f(long n, float *a) {
;   for (long i = 0; i < n; i++)
;     a[i & 255] += 1;
; }
define void @f(i64 %n, ptr %a) {
entry:
  br label %for.cond
for.cond:
  %i = phi i64 [ 0, %entry ], [ %i.next, %for.body ]
  %i.more = icmp slt i64 %i, %n
  br i1 %i.more, label %for.body, label %for.end
for.body:
  %and = and i64 %i, 255
  %a.ptr = getelementptr inbounds nuw float, ptr %a, i64 %and
  %a.val = load float, ptr %a.ptr
  %add = fadd float %a.val, 1.000000e+00
  store float %add, ptr %a.ptr
  %i.next = add nuw nsw i64 %i, 1
  br label %for.cond
for.end:
  ret void
}

; RECORDED: /-> MemRef/
; CHECK:                      [n] -> { Stmt_for_body[i0] -> MemRef_a[o0] : (-i0 + o0) mod 256 = 0 and 0 <= o0 <= 255 };
; CHECK:                      [n] -> { Stmt_for_body[i0] -> MemRef_a[o0] : (-i0 + o0) mod 256 = 0 and 0 <= o0 <= 255 };
