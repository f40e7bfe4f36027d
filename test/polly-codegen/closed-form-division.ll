; A quotient that is computed anew at its use is safe to compute anywhere: its divisor is never 0.
; RUN: %compare -passes=polly-codegen -- %S/Inputs/arrays.c
; RUN: FileCheck %s < %t.out.ll
; CHECK: polly.start:
; CHECK: %[[SAFE:.*]] = select i1 %{{.*}}, i32 1, i32 %
; CHECK-NEXT: udiv i32 %{{.*}}, %[[SAFE]]

@A = global [100 x i32] zeroinitializer

; void kernel(unsigned n, unsigned d, int wanted) {
;   for (int i = 0; i < 100; i++)
;     if (i < wanted)
;       A[i] += n / d;
; }
define void @kernel(i32 %n, i32 %d, i32 %wanted) {
entry:
  br label %for.cond
for.cond:
  %i = phi i32 [ 0, %entry ], [ %i.next, %for.inc ]
  %i.more = icmp samesign ult i32 %i, 100
  br i1 %i.more, label %for.body, label %for.end
for.body:
  %cmp = icmp slt i32 %i, %wanted
  br i1 %cmp, label %if.then, label %for.inc
if.then:
  %div = udiv i32 %n, %d
  %i.wide = zext nneg i32 %i to i64
  %A.i.ptr = getelementptr inbounds nuw i32, ptr @A, i64 %i.wide
  %A.i = load i32, ptr %A.i.ptr
  %add = add i32 %A.i, %div
  store i32 %add, ptr %A.i.ptr
  br label %for.inc
for.inc:
  %i.next = add nuw nsw i32 %i, 1
  br label %for.cond
for.end:
  ret void
}

define i32 @main() {
entry:
  call void @kernel(i32 100, i32 7, i32 50)
  call void @kernel(i32 100, i32 0, i32 0)
  call void @show(i64 400, ptr @A)
  ret i32 0
}

declare void @show(i64, ptr)
