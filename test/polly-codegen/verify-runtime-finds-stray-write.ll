; An element that only the generated code writes is compared too.
; RUN: %{export} && sed -i 's/MemRef_B\[1 + i0\]/MemRef_B[i0]/' %t.d/*.jscop
; RUN: %polly %s -passes=polly-import-jscop,polly-codegen -hedra-verify-runtime %{files} -o %t.bc
; RUN: clang -w %t.bc -o %t && not --crash %t 2>&1 | FileCheck %s
; CHECK: in function 'kernel': B[0] is 0 after the original code, but -7 after the generated code

@B = global [9 x i32] zeroinitializer

; void kernel(long n) {
;   for (long i = 0; i < n; i++)
;     B[i + 1] = -7;
; }
define void @kernel(i64 %n) {
entry:
  br label %for.cond
for.cond:
  %i = phi i64 [ 0, %entry ], [ %i.next, %for.body ]
  %i.more = icmp slt i64 %i, %n
  br i1 %i.more, label %for.body, label %for.end
for.body:
  %B.i.base = getelementptr inbounds nuw i32, ptr @B, i64 %i
  %B.i.ptr = getelementptr inbounds nuw i8, ptr %B.i.base, i64 4
  store i32 -7, ptr %B.i.ptr
  %i.next = add nuw nsw i64 %i, 1
  br label %for.cond
for.end:
  ret void
}

define i32 @main() {
entry:
  call void @kernel(i64 8)
  ret i32 0
}
