; RUN: %polly %s -passes=polly-codegen -polly-codegen-add-debug-printing -S -o %t.ll
; RUN: clang -w %t.ll -o %t && %t | FileCheck %s --match-full-lines
; CHECK:      Load from [[#FIRST:]]: -5
; CHECK-NEXT: Store to  [[#FIRST]]: -15
; CHECK-NEXT: Load from [[#FIRST+2]]: 7
; CHECK-NEXT: Store to  [[#FIRST+2]]: 21

@A = global [2 x i16] [i16 -5, i16 7]

; short A[2] = {-5, 7};
; int main() {
;   for (int i = 0; i < 2; i++)
;     A[i] *= 3;
; }
define i32 @main() {
entry:
  br label %for.cond
for.cond:
  %i = phi i32 [ 0, %entry ], [ %i.next, %for.body ]
  %i.more = icmp samesign ult i32 %i, 2
  br i1 %i.more, label %for.body, label %for.end
for.body:
  %i.wide = zext nneg i32 %i to i64
  %A.i.ptr = getelementptr inbounds nuw i16, ptr @A, i64 %i.wide
  %A.i = load i16, ptr %A.i.ptr
  %mul = mul i16 %A.i, 3
  store i16 %mul, ptr %A.i.ptr
  %i.next = add nuw nsw i32 %i, 1
  br label %for.cond
for.end:
  ret i32 0
}
