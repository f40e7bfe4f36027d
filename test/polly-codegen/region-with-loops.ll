; Loops with bounds from data lie inside one statement. Each counts from 0 whenever it is entered.
; RUN: %compare -passes=polly-codegen -polly-allow-nonaffine-loops -polly-allow-nonaffine -- %S/Inputs/arrays.c
; RUN: FileCheck %s < %t.out.ll
; CHECK: polly.subregion.iv

@A = global [30 x i32] zeroinitializer
@B = global [30 x i32] zeroinitializer

; void kernel(int n) {
;   for (int i = 0; i < n; i++) {
;     int x = 1;
;     for (int j = 0; j < A[i]; j++)
;       for (int k = 0; k < (x & 3); k++)
;         x = (x * 5 + j - k) & 1023;
;     B[i] = x;
;   }
; }
define void @kernel(i32 %n) {
entry:
  br label %for.i
for.i:
  %i = phi i32 [ 0, %entry ], [ %i.next, %j.end ]
  %i.more = icmp slt i32 %i, %n
  br i1 %i.more, label %j.preheader, label %i.end
j.preheader:
  br label %for.j
for.j:
  %x = phi i32 [ %x2, %j.latch ], [ 1, %j.preheader ]
  %j = phi i32 [ %j.next, %j.latch ], [ 0, %j.preheader ]
  %i.wide = zext nneg i32 %i to i64
  %A.i.ptr = getelementptr inbounds nuw i32, ptr @A, i64 %i.wide
  %A.i = load i32, ptr %A.i.ptr
  %j.more = icmp slt i32 %j, %A.i
  br i1 %j.more, label %k.preheader, label %j.end
k.preheader:
  br label %for.k
for.k:
  %x2 = phi i32 [ %and2, %k.body ], [ %x, %k.preheader ]
  %k = phi i32 [ %k.next, %k.body ], [ 0, %k.preheader ]
  %and = and i32 %x2, 3
  %k.more = icmp samesign ult i32 %k, %and
  br i1 %k.more, label %k.body, label %j.latch
k.body:
  %x2.times.5 = mul nuw nsw i32 %x2, 5
  %add = add nuw nsw i32 %x2.times.5, %j
  %sub = sub nsw i32 %add, %k
  %and2 = and i32 %sub, 1023
  %k.next = add nuw nsw i32 %k, 1
  br label %for.k
j.latch:
  %j.next = add nuw nsw i32 %j, 1
  br label %for.j
j.end:
  %i.wide2 = zext nneg i32 %i to i64
  %B.i.ptr = getelementptr inbounds nuw i32, ptr @B, i64 %i.wide2
  store i32 %x, ptr %B.i.ptr
  %i.next = add nuw nsw i32 %i, 1
  br label %for.i
i.end:
  ret void
}

define i32 @main() {
entry:
  call void @fill_int(i64 30, ptr @A)
  call void @kernel(i32 30)
  call void @show(i64 120, ptr @B)
  ret i32 0
}

declare void @fill_int(i64, ptr)
declare void @show(i64, ptr)
