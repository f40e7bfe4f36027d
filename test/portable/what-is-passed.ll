; A vector of 256 bits goes in other registers with AVX, so a nest that is passed one keeps its function's features.
; The functions of a module share what is known of the processor, and keep their attributes.
; RUN: hedra-opt -passes=hedra -polly-process-unprofitable -verify-each -S %s | FileCheck %s
;
; for (j = 0; j < 1024; j++)
;   for (i = 0; i < 1024; i++)
;     A[i][j] += x;

; CHECK:     @hedra.x86_level.known = internal {{.*}}global i32 0
; CHECK-NOT: @hedra.x86_level.known{{.*}} =

target triple = "x86_64-unknown-linux-gnu"

; CHECK:      define void @scalar({{.*}}) [[USER:#[0-9]+]]
; CHECK:      %hedra.level = call i32 @hedra.x86_level{{.*}}()
; CHECK-NEXT: %hedra.has_level = icmp uge i32 %hedra.level, 3
; CHECK-NEXT: br i1 %hedra.has_level, label %hedra.call, label %hedra.fallback
define void @scalar(ptr noalias %A, float %x) #0 {
entry:
  br label %columns

columns:
  %j = phi i64 [ 0, %entry ], [ %j.next, %latch ]
  br label %rows

rows:
  %i = phi i64 [ 0, %columns ], [ %i.next, %rows ]
  %place = getelementptr inbounds [1024 x float], ptr %A, i64 %i, i64 %j
  %old = load float, ptr %place
  %new = fadd float %old, %x
  store float %new, ptr %place
  %i.next = add nuw nsw i64 %i, 1
  %more.rows = icmp ult i64 %i.next, 1024
  br i1 %more.rows, label %rows, label %latch

latch:
  %j.next = add nuw nsw i64 %j, 1
  %more.columns = icmp ult i64 %j.next, 1024
  br i1 %more.columns, label %columns, label %exit

exit:
  ret void
}

; CHECK: define void @narrow({{.*}}) [[USER]]
; CHECK: call i32 @hedra.x86_level
define void @narrow(ptr noalias %A, <4 x float> %x) #0 {
entry:
  br label %columns

columns:
  %j = phi i64 [ 0, %entry ], [ %j.next, %latch ]
  br label %rows

rows:
  %i = phi i64 [ 0, %columns ], [ %i.next, %rows ]
  %place = getelementptr inbounds [1024 x <4 x float>], ptr %A, i64 %i, i64 %j
  %old = load <4 x float>, ptr %place
  %new = fadd <4 x float> %old, %x
  store <4 x float> %new, ptr %place
  %i.next = add nuw nsw i64 %i, 1
  %more.rows = icmp ult i64 %i.next, 1024
  br i1 %more.rows, label %rows, label %latch

latch:
  %j.next = add nuw nsw i64 %j, 1
  %more.columns = icmp ult i64 %j.next, 1024
  br i1 %more.columns, label %columns, label %exit

exit:
  ret void
}

; CHECK:     define void @wide({{.*}}) [[USER]]
; CHECK-NOT: @hedra.x86_level
; CHECK:     call i32 @wide.hedra.1(
define void @wide(ptr noalias %A, <8 x float> %x) #0 {
entry:
  br label %columns

columns:
  %j = phi i64 [ 0, %entry ], [ %j.next, %latch ]
  br label %rows

rows:
  %i = phi i64 [ 0, %columns ], [ %i.next, %rows ]
  %place = getelementptr inbounds [1024 x <8 x float>], ptr %A, i64 %i, i64 %j
  %old = load <8 x float>, ptr %place
  %new = fadd <8 x float> %old, %x
  store <8 x float> %new, ptr %place
  %i.next = add nuw nsw i64 %i, 1
  %more.rows = icmp ult i64 %i.next, 1024
  br i1 %more.rows, label %rows, label %latch

latch:
  %j.next = add nuw nsw i64 %j, 1
  %more.columns = icmp ult i64 %j.next, 1024
  br i1 %more.columns, label %columns, label %exit

exit:
  ret void
}

; CHECK: attributes [[USER]] = { nosync nounwind memory(argmem: readwrite) "target-cpu"="x86-64" }
attributes #0 = { nosync nounwind memory(argmem: readwrite) "target-cpu"="x86-64" }
