; A branch on data is copied whole, and the value that it chooses reaches the phi after it.
; RUN: %compare -passes=polly-codegen -- %S/Inputs/arrays.c
; RUN: %compare -passes=polly-opt-isl,polly-codegen -polly-default-tile-size=4 -- %S/Inputs/arrays.c

@A = global [20 x [20 x float]] zeroinitializer
@B = global [20 x [20 x float]] zeroinitializer

; void kernel(int n) {
;   for (int j = 0; j < n; j++)
;     for (int i = 0; i < n; i++) {
;       float x = 1;
;       if (A[i][j] > 0) {
;         x = B[i][j];
;         A[i][j] = x * 2;
;       } else if (A[i][j] < -20) {
;         x = A[i][j] = j;
;       }
;       B[i][j] = x + i;
;     }
; }
define void @kernel(i32 %n) {
entry:
  br label %for.j
for.j:
  %j = phi i32 [ 0, %entry ], [ %j.next, %j.latch ]
  %j.more = icmp slt i32 %j, %n
  br i1 %j.more, label %i.preheader, label %j.end
i.preheader:
  br label %for.i
for.i:
  %i = phi i32 [ %i.next, %if.end ], [ 0, %i.preheader ]
  %i.more = icmp slt i32 %i, %n
  br i1 %i.more, label %i.body, label %j.latch
i.body:
  %i.wide = zext nneg i32 %i to i64
  %A.i.row = getelementptr inbounds nuw [20 x float], ptr @A, i64 %i.wide
  %j.wide = zext nneg i32 %j to i64
  %A.i.j.ptr = getelementptr inbounds nuw float, ptr %A.i.row, i64 %j.wide
  %A.i.j = load float, ptr %A.i.j.ptr
  %cmp = fcmp ogt float %A.i.j, 0.000000e+00
  br i1 %cmp, label %if.then, label %if.else
if.then:
  %i.wide2 = zext nneg i32 %i to i64
  %B.i.row = getelementptr inbounds nuw [20 x float], ptr @B, i64 %i.wide2
  %j.wide2 = zext nneg i32 %j to i64
  %B.i.j.ptr = getelementptr inbounds nuw float, ptr %B.i.row, i64 %j.wide2
  %B.i.j = load float, ptr %B.i.j.ptr
  %mul = fmul float %B.i.j, 2.000000e+00
  %i.wide3 = zext nneg i32 %i to i64
  %A.i.row2 = getelementptr inbounds nuw [20 x float], ptr @A, i64 %i.wide3
  %j.wide3 = zext nneg i32 %j to i64
  %A.i.j.ptr2 = getelementptr inbounds nuw float, ptr %A.i.row2, i64 %j.wide3
  store float %mul, ptr %A.i.j.ptr2
  br label %if.end
if.else:
  %i.wide4 = zext nneg i32 %i to i64
  %A.i.row3 = getelementptr inbounds nuw [20 x float], ptr @A, i64 %i.wide4
  %j.wide4 = zext nneg i32 %j to i64
  %A.i.j.ptr3 = getelementptr inbounds nuw float, ptr %A.i.row3, i64 %j.wide4
  %A.i.j2 = load float, ptr %A.i.j.ptr3
  %cmp2 = fcmp olt float %A.i.j2, -2.000000e+01
  br i1 %cmp2, label %if.then2, label %if.end
if.then2:
  %j.fp = uitofp nneg i32 %j to float
  %i.wide5 = zext nneg i32 %i to i64
  %A.i.row4 = getelementptr inbounds nuw [20 x float], ptr @A, i64 %i.wide5
  %j.wide5 = zext nneg i32 %j to i64
  %A.i.j.ptr4 = getelementptr inbounds nuw float, ptr %A.i.row4, i64 %j.wide5
  store float %j.fp, ptr %A.i.j.ptr4
  br label %if.end
if.end:
  %x = phi float [ %B.i.j, %if.then ], [ %j.fp, %if.then2 ], [ 1.000000e+00, %if.else ]
  %i.fp = uitofp nneg i32 %i to float
  %add = fadd float %x, %i.fp
  %i.wide6 = zext nneg i32 %i to i64
  %B.i.row2 = getelementptr inbounds nuw [20 x float], ptr @B, i64 %i.wide6
  %j.wide6 = zext nneg i32 %j to i64
  %B.i.j.ptr2 = getelementptr inbounds nuw float, ptr %B.i.row2, i64 %j.wide6
  store float %add, ptr %B.i.j.ptr2
  %i.next = add nuw nsw i32 %i, 1
  br label %for.i
j.latch:
  %j.next = add nuw nsw i32 %j, 1
  br label %for.j
j.end:
  ret void
}

define i32 @main() {
entry:
  call void @fill_float(i64 400, ptr @A)
  call void @fill_float(i64 400, ptr @B)
  call void @kernel(i32 19)
  call void @show(i64 1600, ptr @A)
  call void @show(i64 1600, ptr @B)
  ret i32 0
}

declare void @fill_float(i64, ptr)
declare void @show(i64, ptr)
