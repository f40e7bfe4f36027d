; A value that is used after the loops is compared as memory is.
; RUN: %{export} && sed -i 's/MemRef_A\[i0\]/MemRef_A[0]/' %t.d/*.jscop
; RUN: %polly %s -passes=polly-import-jscop,polly-codegen -hedra-verify-runtime %{files} -o %t.bc
; RUN: clang -w %t.bc -o %t && not --crash %t 2>&1 | FileCheck %s
; CHECK: a value that the loops leave in a variable is 6 after the original code, but 3 after the generated code

@A = global [3 x i32] [i32 1, i32 2, i32 3]

; int A[] = {1, 2, 3};
; int kernel(long n) {
;   int sum = 0;
;   for (long i = 0; i < n; i++)
;     sum += A[i];
;   return sum;
; }
define i32 @kernel(i64 %n) {
entry:
  br label %for.cond
for.cond:
  %sum = phi i32 [ 0, %entry ], [ %sum.next, %for.inc ]
  %i = phi i64 [ 0, %entry ], [ %i.next, %for.inc ]
  %i.more = icmp slt i64 %i, %n
  br i1 %i.more, label %for.inc, label %for.end
for.inc:
  %A.i.ptr = getelementptr inbounds nuw i32, ptr @A, i64 %i
  %A.i = load i32, ptr %A.i.ptr
  %sum.next = add nsw i32 %sum, %A.i
  %i.next = add nuw nsw i64 %i, 1
  br label %for.cond
for.end:
  ret i32 %sum
}

define i32 @main() {
entry:
  %kernel = call i32 @kernel(i64 3)
  ret i32 0
}
