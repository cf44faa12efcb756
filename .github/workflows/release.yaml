name: Release
on:
  push:
    tags: ['v*']
permissions:
  contents: read
jobs:
  test:
    uses: ./.github/workflows/ci.yaml
  release:
    needs: test
    runs-on: ubuntu-24.04
    permissions:
      contents: write
      packages: write
    env:
      GH_TOKEN: ${{ github.token }}
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-node@v4
        with:
          node-version: 24
      - uses: docker/setup-buildx-action@v3
      - uses: azure/setup-helm@v4
      - name: Build the package
        run: |
          test "v$(node -p 'require("./package.json").version')" = "$GITHUB_REF_NAME"
          npm pack
      - name: Push the image, and a chart that names it by digest
        run: |
          image="ghcr.io/${GITHUB_REPOSITORY,,}"
          docker login ghcr.io --username "$GITHUB_ACTOR" --password-stdin <<<"$GH_TOKEN"
          helm registry login ghcr.io --username "$GITHUB_ACTOR" --password-stdin <<<"$GH_TOKEN"
          docker buildx build --platform linux/amd64,linux/arm64 --push --tag "$image:${GITHUB_REF_NAME#v}" --metadata-file image.json .
          digest=$(jq -r '."containerimage.digest"' image.json)
          yq -i ".image.repository = \"$image\" | .image.digest = \"$digest\"" charts/gatehouse/values.yaml
          helm package charts/gatehouse --destination chart
          helm push chart/*.tgz "oci://${image%/*}/charts"
      - run: gh release create "$GITHUB_REF_NAME" ./*.tgz --notes-file CHANGELOG.md
