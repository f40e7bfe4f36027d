; Each iteration reads the buffer of the one before, so the two cannot share their memory.
; RUN: hedra-opt -passes=hedra-stack-lines -S %s | FileCheck %s
; CHECK-LABEL: @kept
; CHECK-NOT: alloca
; CHECK: call ptr @calloc
; CHECK-LABEL: @released
; CHECK: %hedra.line = alloca i8
; CHECK-NOT: call ptr @calloc

; for (i = 0; i < n; i++) { next = calloc(n, 8); *next = *last + 1; free(last); last = next; }
define void @kept(i64 %n, ptr %first) #0 {
entry:
  br label %for.i
for.i:
  %i = phi i64 [ 0, %entry ], [ %i.next, %for.i ]
  %last = phi ptr [ %first, %entry ], [ %next, %for.i ]
  %next = call ptr @calloc(i64 %n, i64 8)
  %old = load i64, ptr %last
  %new = add i64 %old, 1
  store i64 %new, ptr %next
  call void @free(ptr %last)
  %i.next = add i64 %i, 1
  %i.more = icmp slt i64 %i.next, %n
  br i1 %i.more, label %for.i, label %i.end
i.end:
  ret void
}

; for (i = 0; i < n; i++) { line = calloc(n, 8); *line = i; free(line); }
define void @released(i64 %n) #0 {
entry:
  br label %for.i
for.i:
  %i = phi i64 [ 0, %entry ], [ %i.next, %for.i ]
  %line = call ptr @calloc(i64 %n, i64 8)
  store i64 %i, ptr %line
  call void @free(ptr %line)
  %i.next = add i64 %i, 1
  %i.more = icmp slt i64 %i.next, %n
  br i1 %i.more, label %for.i, label %i.end
i.end:
  ret void
}

declare ptr @calloc(i64, i64)
declare void @free(ptr)

attributes #0 = { "hedra-nest-of"="user" }
