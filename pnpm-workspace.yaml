packages:
  - packages/*
  - apps/*

# Published packages name each other by literal ranges, which survive an install from git.
linkWorkspacePackages: true

# The root scripts install first, so a run need not check again.
verifyDepsBeforeRun: false

allowBuilds:
  "@google/genai": false
  esbuild: true
  protobufjs: false
  workerd: false

# Versions of the development dependencies that several packages share.
catalog:
  "@ai-sdk/amazon-bedrock": ^5.0.152
  "@ai-sdk/anthropic": ^4.0.119
  "@ai-sdk/google": ^4.0.137
  "@ai-sdk/openai": ^4.0.133
  "@ai-sdk/openai-compatible": ^3.0.103
  "@ai-sdk/provider": ^4.0.40
  "@aws-sdk/client-s3": ^3.1190.0
  "@electric-sql/pglite": ^0.6.4
  fast-check: ^4.3.0
  zod: ^4.6.7
