# From the top folder: docker build -f packaging/Dockerfile -t porthole .
# See docs/docker.md for the seccomp profile that it must be run with.

FROM --platform=$BUILDPLATFORM golang:1.26-bookworm AS build
WORKDIR /src
COPY go.mod go.sum ./
RUN go mod download
COPY . .
RUN mkdir /out && go run ./packaging/notices > /out/THIRD_PARTY_LICENSES.txt
ARG TARGETARCH
ARG VERSION
RUN CGO_ENABLED=0 GOARCH=$TARGETARCH go build -trimpath -o /out/porthole \
    -ldflags "-s -w ${VERSION:+-X example.com/porthole/internal/version.Number=$VERSION}" ./cmd/porthole

FROM debian:bookworm-slim
RUN apt-get update \
    && apt-get install -y --no-install-recommends \
    ca-certificates chromium-headless-shell curl fontconfig fonts-liberation fonts-noto-cjk fonts-noto-color-emoji fonts-noto-core tini \
    && rm -rf /var/lib/apt/lists/* \
    && useradd --create-home --uid 10001 --user-group porthole
COPY --from=build /out/porthole /usr/local/bin/
COPY --from=build /src/LICENSE /out/THIRD_PARTY_LICENSES.txt /usr/share/doc/porthole/
COPY packaging/seccomp.json /usr/share/porthole/

USER 10001:10001
WORKDIR /home/porthole
EXPOSE 8000
HEALTHCHECK --start-period=20s CMD ["curl", "--fail", "--silent", "--noproxy", "*", "http://127.0.0.1:8000/ready"]
# tini collects the processes that a browser leaves behind as it ends.
ENTRYPOINT ["tini", "--", "porthole"]
CMD ["serve", "--host", "0.0.0.0", "--keys", "/run/secrets/porthole_keys"]
