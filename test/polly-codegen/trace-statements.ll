; RUN: %polly %s -passes=polly-codegen -polly-codegen-trace-stmts -S -o %t.ll
; RUN: clang -w %t.ll -o %t && %t | FileCheck %s --match-full-lines
; CHECK:      Stmt_j_body(1,0)
; CHECK-NEXT: Stmt_j_body(2,0)
; CHECK-NEXT: Stmt_j_body(2,1)
; CHECK-NOT: Stmt

@A = global [3 x [3 x i32]] zeroinitializer

; int main() {
;   for (int i = 0; i < 3; i++)
;     for (int j = 0; j < i; j++)
;       A[i][j] = 1;
; }
define i32 @main() {
entry:
  br label %for.i
for.i:
  %i = phi i32 [ 0, %entry ], [ %i.next, %i.latch ]
  %i.more = icmp samesign ult i32 %i, 3
  br i1 %i.more, label %j.preheader, label %i.end
j.preheader:
  br label %for.j
for.j:
  %j = phi i32 [ %j.next, %j.body ], [ 0, %j.preheader ]
  %j.more = icmp samesign ult i32 %j, %i
  br i1 %j.more, label %j.body, label %i.latch
j.body:
  %i.wide = zext nneg i32 %i to i64
  %A.i.row = getelementptr inbounds nuw [3 x i32], ptr @A, i64 %i.wide
  %j.wide = zext nneg i32 %j to i64
  %A.i.j.ptr = getelementptr inbounds nuw i32, ptr %A.i.row, i64 %j.wide
  store i32 1, ptr %A.i.j.ptr
  %j.next = add nuw nsw i32 %j, 1
  br label %for.j
i.latch:
  %i.next = add nuw nsw i32 %i, 1
  br label %for.i
i.end:
  ret i32 0
}
