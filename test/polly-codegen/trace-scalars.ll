; RUN: %polly %s -passes=polly-codegen -polly-codegen-trace-stmts -polly-codegen-trace-scalars -S -o %t.ll
; RUN: clang -w %t.ll -o %t && %t | FileCheck %s
; CHECK: Stmt_for_inc(0) %x=1.500000
; CHECK: Stmt_for_inc(1) %x=4.500000

@result = global float 0.000000e+00

; int main() {
;   float x = 1.5f;
;   for (int i = 0; i < 2; i++)
;     x *= 3;
;   result = x;
; }
define i32 @main() {
entry:
  br label %for.cond
for.cond:
  %x = phi float [ 1.500000e+00, %entry ], [ %x.next, %for.inc ]
  %i = phi i32 [ 0, %entry ], [ %i.next, %for.inc ]
  %i.more = icmp samesign ult i32 %i, 2
  br i1 %i.more, label %for.inc, label %for.end
for.inc:
  %x.next = fmul float %x, 3.000000e+00
  %i.next = add nuw nsw i32 %i, 1
  br label %for.cond
for.end:
  store float %x, ptr @result
  ret i32 0
}
