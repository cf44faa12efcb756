# Run `npm run build` first. Any base with Node 24 on this PATH will do.
ARG BASE=gcr.io/distroless/nodejs24-debian13:nonroot
FROM ${BASE}

ENV PATH=/nodejs/bin:/usr/local/bin:/usr/bin:/bin:/opt/credential-helpers
COPY package.json LICENSE /app/
COPY dist/*.js /app/dist/
USER 65532:65532
# Left alone, V8 would grow its heap by tens of megabytes, for little speed.
ENTRYPOINT ["node", "--max-semi-space-size=4", "--heap-growing-percent=50", "/app/dist/gatehouse.js"]
CMD ["--help"]
