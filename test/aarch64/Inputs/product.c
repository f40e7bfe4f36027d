void product(int m, int n, int p, TYPE a[m][p], TYPE b[p][n], TYPE c[m][n]) {
  for (int i = 0; i < m; i++)
    for (int j = 0; j < n; j++)
      for (int k = 0; k < p; k++)
        c[i][j] += a[i][k] * b[k][j];
}
