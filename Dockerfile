FROM node:24-slim AS build
WORKDIR /app
COPY . .
RUN npm run build
RUN npm prune --omit=dev --ignore-scripts --no-audit --no-fund

FROM node:24-slim
WORKDIR /app
COPY --from=build /app/package.json /app/LICENSE /app/NOTICE.md ./
COPY --from=build /app/node_modules node_modules
COPY --from=build /app/shared/languages shared/languages
COPY --from=build /app/dist dist

# 1000 is the image's user "node". As a number, Kubernetes can tell that it is not root.
RUN install -d -m 700 -o 1000 -g 1000 /data
USER 1000:1000
ENV NODE_ENV=production DATA_DIR=/data PORT=3000
VOLUME /data
EXPOSE 3000

HEALTHCHECK --timeout=5s --start-period=10s CMD ["node", "-e", "fetch(`http://127.0.0.1:${process.env.PORT}/healthz`).then(({ ok }) => process.exit(ok ? 0 : 1))"]
# With no shell or npm in between, SIGTERM reaches the server.
ENTRYPOINT ["node", "dist/bin/wordrace.js"]
CMD ["serve"]
