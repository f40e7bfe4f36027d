; rustc fills an array by a loop that has no location, in a function with debug information. The call needs one.
; RUN: hedra-opt -passes=hedra -polly-process-unprofitable -S %s | FileCheck %s
; CHECK: call i32 @fill.hedra.1({{.*}}), !dbg

; for (i = 0; i < 48; i++) z[i] = 0;
define void @fill(ptr noalias %z) !dbg !3 {
start:
  br label %header

header:
  %i = phi i64 [ 0, %start ], [ %next, %body ]
  %more = icmp ult i64 %i, 48
  br i1 %more, label %body, label %done

body:
  %cell = getelementptr inbounds nuw float, ptr %z, i64 %i
  store float 0.0, ptr %cell
  %next = add nuw i64 %i, 1
  br label %header

done:
  ret void, !dbg !5
}

!llvm.module.flags = !{!0}
!llvm.dbg.cu = !{!1}
!0 = !{i32 2, !"Debug Info Version", i32 3}
!1 = distinct !DICompileUnit(language: DW_LANG_Rust, file: !2, emissionKind: FullDebug)
!2 = !DIFile(filename: "fill.rs", directory: "")
!3 = distinct !DISubprogram(name: "fill", file: !2, line: 1, type: !4, spFlags: DISPFlagDefinition, unit: !1)
!4 = !DISubroutineType(types: !{})
!5 = !DILocation(line: 2, scope: !3)
