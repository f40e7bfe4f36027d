; A memset writes a run of bytes.
; RUN: %polly %s -passes='print<polly-function-scops>' -disable-output 2>&1 | FileCheck %s

; void f(long n, long m, char *a) {
;   for (long i = 0; i < n; i++)
;     __builtin_memset(a + 100 * i, 0, m);
; }
define void @f(i64 %n, i64 %m, ptr %a) {
entry:
  br label %for.cond
for.cond:
  %i = phi i64 [ 0, %entry ], [ %i.next, %for.body ]
  %i.more = icmp slt i64 %i, %n
  br i1 %i.more, label %for.body, label %for.end
for.body:
  %i.times.100 = mul nuw nsw i64 %i, 100
  %a.ptr = getelementptr inbounds nuw i8, ptr %a, i64 %i.times.100
  call void @llvm.memset.p0.i64(ptr align 1 %a.ptr, i8 0, i64 %m, i1 false)
  %i.next = add nuw nsw i64 %i, 1
  br label %for.cond
for.end:
  ret void
}

; RECORDED: /Access :=|-> MemRef/
; CHECK:                  MustWriteAccess :=  [Reduction Type: NONE] [Scalar: 0]
; CHECK-NEXT:                 [n, m] -> { Stmt_for_body[i0] -> MemRef_a[o0] : 100i0 <= o0 < m + 100i0 };
