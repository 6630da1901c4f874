export default {
  researcher: [
    "page /campaigns/agreement",
    "POST /api/v1/agreement",
    "POST /api/v1/agreement/figures",
    "POST /api/v1/campaigns/[id]/labels/preview",
    "page /campaigns/[id]/agreement",
    "page /campaigns/[id]/audit",
    "page /campaigns/[id]/impact",
    "GET /api/v1/campaigns/[id]/agreement",
    "GET /api/v1/campaigns/[id]/audit",
    "GET /api/v1/campaigns/[id]/disagreement",
    "GET /api/v1/campaigns/[id]/impact",
    "GET /api/v1/campaigns/[id]/paper",
  ],
};
