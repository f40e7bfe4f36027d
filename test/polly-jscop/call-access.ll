; The address of a call cannot be changed.
; RUN: %{export} %s
; RUN: sed -i -e '/relation/s/MemRef_a\[o0\] :/MemRef_a[o0] : o0 > 5 and/' %t.d/*.jscop
; RUN: %{refuse} %s 2>&1 | FileCheck %s

; void f(long n, char *a) {
;   for (long i = 0; i < n; i++)
;     __builtin_memset(a + 4 * i, 0, 3);
; }
define void @f(i64 %n, ptr %a) {
entry:
  br label %for.cond
for.cond:
  %i = phi i64 [ 0, %entry ], [ %i.next, %for.body ]
  %i.more = icmp slt i64 %i, %n
  br i1 %i.more, label %for.body, label %for.end
for.body:
  %mul = shl nsw i64 %i, 2
  %a.ptr = getelementptr inbounds nuw i8, ptr %a, i64 %mul
  call void @llvm.memset.p0.i64(ptr align 1 %a.ptr, i8 0, i64 3, i1 false)
  %i.next = add nuw nsw i64 %i, 1
  br label %for.cond
for.end:
  ret void
}

; CHECK: error: JScop file changes the access of a call
