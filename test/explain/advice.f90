! The advice is in Fortran's terms. With FOLLOW defined, each nest does as its remark advises, and is then optimized.

! DEFINE: %{remarks} = flang -cpp -O2 -c -o /dev/null -fpass-plugin=%plugin -Rpass=hedra -Rpass-missed=hedra %s
! RUN: %{remarks} 2>&1 | FileCheck %s --implicit-check-not=restrict --implicit-check-not=const --implicit-check-not=pragma
! RUN: %{remarks} -DFOLLOW > %t 2>&1 && not grep 'not optimized' %t && grep -c 'loop nest optimized' %t | grep -x 4

! CHECK-DAG: the call to weight{{.*}}; move it out of the nest, or define it in the same file
subroutine weighted(n, a, b)
  real :: a(n, n), b(n, n)
  do i = 1, n; do j = 1, n
    a(i, j) = a(i, j) + weight(b(i, j))
  end do; end do
end subroutine
#ifdef FOLLOW
function weight(x)
  weight = 2 * x
end function
#endif

! CHECK-DAG: the call to _FortranAio{{.*}}; move the input or output out of the nest
subroutine printing(n, a, b)
  real :: a(n, n), b(n, n)
  do i = 1, n; do j = 1, n
    a(i, j) = a(i, j) + b(i, j)
#ifndef FOLLOW
    print *, a(i, j)
#endif
  end do; end do
end subroutine

! CHECK-DAG: can be left early, by EXIT, RETURN
subroutine early(n, a, b)
  real :: a(n, n), b(n, n)
  do i = 1, n; do j = 1, n
    a(i, j) = a(i, j) + b(i, j)
#ifndef FOLLOW
    if (a(i, j) < 0) return
#endif
  end do; end do
end subroutine

! CHECK-DAG: a directive says how to compile the loop
subroutine directed(n, a, b)
  real :: a(n, n), b(n, n)
  do i = 1, n
#ifndef FOLLOW
    !dir$ novector
#endif
    do j = 1, n
      a(i, j) = a(i, j) + b(i, j)
    end do
  end do
end subroutine
