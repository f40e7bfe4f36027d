; Phis pass through slots that end up in SSA form again, and their first values come from before the SCoP.
; RUN: %compare -passes=polly-codegen -- %S/Inputs/arrays.c
; RUN: FileCheck %s < %t.out.ll
; CHECK-LABEL: define {{.*}} @kernel(
; CHECK-NOT: alloca
; CHECK: ret float

@A = global [50 x float] zeroinitializer
@format = private constant [7 x i8] c"%a %a\0A\00"

; float kernel(int n, float x, float y) {
;   for (int i = 0; i < n; i++) {
;     float older = x;
;     x = y * 0.5f + A[i];
;     y = older;
;   }
;   return x - y;
; }
define float @kernel(i32 %n, float %x, float %y) {
entry:
  br label %for.cond
for.cond:
  %y.now = phi float [ %y, %entry ], [ %x.now, %for.inc ]
  %i = phi i32 [ 0, %entry ], [ %i.next, %for.inc ]
  %x.now = phi float [ %x, %entry ], [ %add, %for.inc ]
  %i.more = icmp slt i32 %i, %n
  br i1 %i.more, label %for.inc, label %for.end
for.inc:
  %mul = fmul float %y.now, 5.000000e-01
  %i.wide = zext nneg i32 %i to i64
  %A.i.ptr = getelementptr inbounds nuw float, ptr @A, i64 %i.wide
  %A.i = load float, ptr %A.i.ptr
  %add = fadd float %mul, %A.i
  %i.next = add nuw nsw i32 %i, 1
  br label %for.cond
for.end:
  %sub = fsub float %x.now, %y.now
  ret float %sub
}

define i32 @main() {
entry:
  call void @fill_float(i64 50, ptr @A)
  %kernel = call float @kernel(i32 50, float 1.000000e+00, float 2.000000e+00)
  %conv = fpext float %kernel to double
  %kernel2 = call float @kernel(i32 0, float 3.000000e+00, float 7.000000e+00)
  %conv2 = fpext float %kernel2 to double
  %printf = call i32 (ptr, ...) @printf(ptr @format, double %conv, double %conv2)
  ret i32 0
}

declare void @fill_float(i64, ptr)
declare i32 @printf(ptr, ...)
