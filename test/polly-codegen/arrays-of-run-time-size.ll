; Tiled code addresses a variable-length array from the input's expressions or from the model's subscripts.
; RUN: %compare -passes=polly-opt-isl,polly-codegen -polly-default-tile-size=4 -- %S/Inputs/arrays.c
; RUN: %compare -passes=polly-opt-isl,polly-codegen -polly-default-tile-size=4 -polly-codegen-generate-expressions \
; RUN:   -- %S/Inputs/arrays.c
; RUN: FileCheck %s < %t.out.ll
; CHECK: %polly.access.MemRef_a = getelementptr [8 x i8], ptr %a, i64

@A = global [858 x double] zeroinitializer

; void kernel(long n, long m, double a[][n][m]) {
;   for (long k = 0; k < m; k++)
;     for (long j = 0; j < n; j++)
;       for (long i = 0; i < 6; i++)
;         a[i][j][k] += i + 2 * j + 3 * k;
; }
define void @kernel(i64 %n, i64 %m, ptr %a) {
entry:
  br label %for.k
for.k:
  %k = phi i64 [ 0, %entry ], [ %k.next, %k.latch ]
  %k.more = icmp slt i64 %k, %m
  br i1 %k.more, label %j.preheader, label %k.end
j.preheader:
  br label %for.j
for.j:
  %j = phi i64 [ %j.next, %j.latch ], [ 0, %j.preheader ]
  %j.more = icmp slt i64 %j, %n
  br i1 %j.more, label %i.preheader, label %k.latch
i.preheader:
  br label %for.i
for.i:
  %i = phi i64 [ %i.next, %i.body ], [ 0, %i.preheader ]
  %i.more = icmp samesign ult i64 %i, 6
  br i1 %i.more, label %i.body, label %j.latch
i.body:
  %mul = shl nuw nsw i64 %j, 1
  %add = add nuw nsw i64 %i, %mul
  %k.times.3 = mul nuw nsw i64 %k, 3
  %add2 = add nuw nsw i64 %add, %k.times.3
  %add2.fp = uitofp nneg i64 %add2 to double
  %n.times.m = mul nuw i64 %n, %m
  %mul2 = mul nsw i64 %i, %n.times.m
  %a.row = getelementptr inbounds double, ptr %a, i64 %mul2
  %j.times.m = mul nsw i64 %j, %m
  %a.j.row = getelementptr inbounds double, ptr %a.row, i64 %j.times.m
  %a.j.k.ptr = getelementptr inbounds nuw double, ptr %a.j.row, i64 %k
  %a.j.k = load double, ptr %a.j.k.ptr
  %add3 = fadd double %a.j.k, %add2.fp
  store double %add3, ptr %a.j.k.ptr
  %i.next = add nuw nsw i64 %i, 1
  br label %for.i
j.latch:
  %j.next = add nuw nsw i64 %j, 1
  br label %for.j
k.latch:
  %k.next = add nuw nsw i64 %k, 1
  br label %for.k
k.end:
  ret void
}

define i32 @main() {
entry:
  call void @kernel(i64 11, i64 13, ptr @A)
  call void @show(i64 6864, ptr @A)
  ret i32 0
}

declare void @show(i64, ptr)
