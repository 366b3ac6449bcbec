export { type McpClient, type McpToolInfo, type McpToolsOptions, mcpTools } from './mcp-tools'
