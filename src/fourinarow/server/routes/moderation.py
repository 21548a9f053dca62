"""What moderators can see and do."""

from fastapi import APIRouter

router = APIRouter()
